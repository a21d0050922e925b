export interface CardConfig {
  title?: string;
  /** The activity sensor that heads the card. Without one it is the household's. */
  entity?: string;
  show_residents?: boolean;
  show_areas?: boolean;
  show_today?: boolean;
}

const SWITCHES = ["show_residents", "show_areas", "show_today"] as const;

const LABELS: Record<string, string> = {
  title: "Title",
  entity: "Whose activity",
  show_residents: "Show each resident",
  show_areas: "Show the active areas",
  show_today: "Show today",
};

export function checkConfig(config: CardConfig): void {
  for (const key of SWITCHES) {
    if (typeof (config[key] ?? true) !== "boolean") throw new Error(`${key} must be true or false`);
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
  computeLabel: ({ name }: { name: string }) => LABELS[name],
  computeHelper: ({ name }: { name: string }) =>
    name === "entity" ? "Leave empty for the whole household." : undefined,
  assertConfig: checkConfig,
};
