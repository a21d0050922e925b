import type { Hass, RegistryEntry } from "../data/hass";
import { translator } from "../i18n/translate";
import strings from "../strings/card-editor.json";

const t = translator(strings);

export interface CardConfig {
  title?: string;
  /** The activity sensor that heads the card. Without one it is the household's. */
  entity?: string;
  show_mode?: boolean;
  show_residents?: boolean;
  show_areas?: boolean;
  show_today?: boolean;
}

const SWITCHES = ["show_mode", "show_residents", "show_areas", "show_today"] as const;

export function checkConfig(config: CardConfig): void {
  for (const key of SWITCHES) {
    if (typeof (config[key] ?? true) !== "boolean")
      throw new Error(t("notBoolean", { option: key }));
  }
}

/** The activity sensors of the household and the residents. They exist before the first model. */
function activitySensors(hass: Hass): RegistryEntry[] {
  return Object.values(hass.entities)
    .filter((one) => one.platform === "home_activity" && one.translation_key === "activity")
    .filter((one) => one.entity_id.startsWith("sensor."));
}

function residentSensors(hass: Hass): RegistryEntry[] {
  return activitySensors(hass).filter((one) => hass.states[one.entity_id]?.attributes.resident_id);
}

/** The card that the picker offers for one of our entities: a resident's own, or the household's. */
export function suggestion(hass: Hass, entityId: string) {
  const picked = hass.entities[entityId];
  if (picked?.platform !== "home_activity") return null;
  const own = residentSensors(hass).find((one) => one.device_id === picked.device_id);
  return { config: { type: "custom:home-activity-card", ...(own && { entity: own.entity_id }) } };
}

/** The visual editor, which Home Assistant draws from this description. */
export function configForm() {
  const { hass } = document.querySelector("home-assistant") as Element & { hass: Hass };
  const ids = (entries: RegistryEntry[]) => entries.map((one) => one.entity_id);
  const residents = ids(residentSensors(hass));
  const onHouseholdCard = { field: "entity", operator: "not_in", value: residents };
  // A switch is shown only where it has an effect.
  const visible = {
    show_mode: onHouseholdCard,
    show_residents: residents.length > 0 && onHouseholdCard,
    show_areas: true,
    show_today: true,
  };
  return {
    schema: [
      { name: "title", selector: { text: {} } },
      { name: "entity", selector: { entity: { include_entities: ids(activitySensors(hass)) } } },
      ...SWITCHES.map((name) => ({
        name,
        default: true,
        visible: visible[name],
        selector: { boolean: {} },
      })),
    ],
    computeLabel: ({ name }: { name: keyof CardConfig }) => t(name),
    computeHelper: ({ name }: { name: string }) =>
      name === "entity" ? t("entityHint") : undefined,
    assertConfig: checkConfig,
  };
}
