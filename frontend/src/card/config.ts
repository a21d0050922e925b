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

/** The visual editor, which Home Assistant draws from this description. */
export const configForm = {
  schema: [
    { name: "title", selector: { text: {} } },
    {
      name: "entity",
      selector: {
        entity: {
          filter: { integration: "home_activity", domain: "sensor", device_class: "enum" },
        },
      },
    },
    ...SWITCHES.map((name) => ({ name, default: true, selector: { boolean: {} } })),
  ],
  computeLabel: ({ name }: { name: keyof CardConfig }) => t(name),
  computeHelper: ({ name }: { name: string }) => (name === "entity" ? t("entityHint") : undefined),
  assertConfig: checkConfig,
};
