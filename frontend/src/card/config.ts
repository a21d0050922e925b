import type { Hass } from "../data/hass";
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

/** The activity sensors of the household and the residents. They exist before the first model. */
function activitySensors(): string[] {
  const { hass } = document.querySelector("home-assistant") as Element & { hass: Hass };
  return Object.values(hass.entities)
    .filter((one) => one.platform === "home_activity" && one.translation_key === "activity")
    .map((one) => one.entity_id)
    .filter((id) => id.startsWith("sensor."));
}

/** The visual editor, which Home Assistant draws from this description. */
export function configForm() {
  return {
    schema: [
      { name: "title", selector: { text: {} } },
      { name: "entity", selector: { entity: { include_entities: activitySensors() } } },
      ...SWITCHES.map((name) => ({ name, default: true, selector: { boolean: {} } })),
    ],
    computeLabel: ({ name }: { name: keyof CardConfig }) => t(name),
    computeHelper: ({ name }: { name: string }) =>
      name === "entity" ? t("entityHint") : undefined,
    assertConfig: checkConfig,
  };
}
