import { Feed } from "../data/feed";
import type { Hass } from "../data/hass";
import { inUserLanguage } from "../data/home";
import type { Absent, Status } from "../data/types";
import { translator } from "../i18n/translate";
import strings from "../strings/card-editor.json";

const t = translator(strings);

export interface CardConfig {
  title?: string;
  /** The activity sensor that heads the card. Without one it is the household's. */
  entity?: string;
  show_residents?: boolean;
  show_areas?: boolean;
  show_today?: boolean;
}

const SWITCHES = ["show_residents", "show_areas", "show_today"] as const;

export function checkConfig(config: CardConfig): void {
  for (const key of SWITCHES) {
    if (typeof (config[key] ?? true) !== "boolean")
      throw new Error(t("notBoolean", { option: key }));
  }
}

/** The activity sensors of the household and the residents, by their names. */
async function people(): Promise<{ value: string; label: string }[]> {
  const { hass } = document.querySelector("home-assistant") as Element & { hass: Hass };
  const status = await new Promise<Status | Absent>((resolve) => {
    const feed = new Feed(hass.connection, (first) => {
      feed.close();
      resolve(first);
    });
  });
  if (status.state !== "ready") return [];
  return inUserLanguage(status, hass).people.flatMap(({ entity_id, name }) =>
    entity_id ? [{ value: entity_id, label: name }] : [],
  );
}

/** The visual editor, which Home Assistant draws from this description. */
export async function configForm() {
  return {
    schema: [
      { name: "title", selector: { text: {} } },
      { name: "entity", selector: { select: { mode: "dropdown", options: await people() } } },
      ...SWITCHES.map((name) => ({ name, default: true, selector: { boolean: {} } })),
    ],
    computeLabel: ({ name }: { name: keyof CardConfig }) => t(name),
    computeHelper: ({ name }: { name: string }) =>
      name === "entity" ? t("entityHint") : undefined,
    assertConfig: checkConfig,
  };
}
