/** What the user picks: a recipe, and its room or its activity. */

import { mdiHomeExportOutline, mdiLightbulbOutline, mdiRun, mdiWeatherNight } from "@mdi/js";
import { html, nothing } from "lit";
import { duration, MINUTE } from "../../data/clock";
import type { Home } from "../../data/home";
import { type Offer, RECIPES, type Recipe, type Request, type Step } from "../../data/preview";
import { HOUSEHOLD, type Named, OTHER } from "../../data/types";
import { common } from "../../i18n/common";
import { percent } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/automations.json";
import { icon } from "../../ui/icons";
import { field } from "./field";

const t = translator(strings);

const ICONS = {
  lights: mdiLightbulbOutline,
  night: mdiWeatherNight,
  away: mdiHomeExportOutline,
  activity: mdiRun,
};
const TIMERS = [1, 2, 3, 5, 10, 15, 20, 30, 60].map((minutes) => minutes * MINUTE);
const DURATIONS = [0, 30, 2 * MINUTE, 5 * MINUTE, 10 * MINUTE];
const CONFIDENCES = [0, 0.5, 0.7, 0.9];

export interface Choices {
  recipe: Recipe;
  room?: string;
  timer: number;
  /** The id of a resident or of a room. */
  subject: string;
  activity: string;
  for: number;
  confidence: number;
  /** Unless it is the saved one. */
  caution?: Step;
}

export const FIRST_CHOICES: Choices = {
  recipe: "lights",
  timer: 5 * MINUTE,
  subject: HOUSEHOLD,
  activity: "cooking",
  for: 30,
  confidence: 0,
};

const roomsOf = (home: Home, rooms: Offer["rooms"]) => home.rooms(rooms.map(({ id }) => id));
const withMotion = ({ rooms }: Offer) => rooms.filter(({ motion }) => motion);

function activitiesOf({ status }: Home, offer: Offer, inRoom: boolean): Named[] {
  return status.activities.filter(
    ({ id }) => offer.activities.includes(id) && id !== OTHER && !(inRoom && id === "away"),
  );
}

/** Returns the request for what is chosen, with a default for anything that is not on offer. */
export function requestFor(home: Home, offer: Offer, choices: Choices): Request | undefined {
  const { recipe, caution, subject } = choices;
  if (recipe === "lights") {
    const rooms = roomsOf(home, withMotion(offer));
    const lit = rooms.filter(({ id }) => offer.rooms.some((one) => one.id === id && one.lights));
    // People sit still in the living room, so that is where a timer fails them.
    const room =
      rooms.find(({ id }) => id === choices.room) ??
      lit.find(({ kind }) => kind === "living_room") ??
      lit[0] ??
      rooms[0];
    return room && { recipe, caution, area: room.id, timer: choices.timer };
  }
  if (recipe !== "activity") return { recipe, caution };
  const inRoom = offer.rooms.some(({ id }) => id === subject);
  const activities = activitiesOf(home, offer, inRoom);
  return {
    recipe,
    caution,
    ...(inRoom ? { area: subject } : { resident: home.has(subject) ? subject : HOUSEHOLD }),
    activity: (activities.find(({ id }) => id === choices.activity) ?? activities[0])?.id,
    for: choices.for,
    min_confidence: choices.confidence,
  };
}

export function recipePicker(chosen: Recipe, choose: (change: Partial<Choices>) => void) {
  return html`<div class="picker recipes" role="group" aria-label=${t("recipe")}>
    ${RECIPES.map(
      (
        recipe,
      ) => html`<button aria-pressed=${recipe === chosen} @click=${() => choose({ recipe, caution: undefined })}>
        ${icon(ICONS[recipe])}<span>${t(recipe)}</span>
      </button>`,
    )}
  </div>`;
}

export function recipeFields(
  home: Home,
  offer: Offer,
  request: Request,
  choose: (change: Partial<Choices>) => void,
) {
  const time = (count: number) => (count < MINUTE ? t("seconds", { count }) : duration(count));
  const numbers = (label: string, values: number[], name: typeof time, chosen = 0, key = "") =>
    field(
      label,
      values.map((value) => ({ id: `${value}`, name: name(value) })),
      `${chosen}`,
      (id) => choose({ [key]: Number(id) }),
    );
  if (request.recipe === "lights") {
    const rooms = roomsOf(home, withMotion(offer));
    return html`<div class="fields">
      ${field(t("room"), rooms, request.area, (room) => choose({ room, caution: undefined }))}
      ${numbers(t("timer"), TIMERS, time, request.timer, "timer")}
    </div>`;
  }
  if (request.recipe !== "activity") return nothing;
  const subjects = [...home.status.people, ...roomsOf(home, offer.rooms)];
  const activities = activitiesOf(home, offer, Boolean(request.area));
  return html`<div class="fields">
    ${field(t("whoOrWhere"), subjects, request.area ?? request.resident, (subject) => choose({ subject, caution: undefined }))}
    ${field(common("activity"), activities, request.activity, (activity) => choose({ activity, caution: undefined }))}
    ${numbers(t("for"), DURATIONS, time, request.for, "for")}
    ${numbers(t("leastConfidence"), CONFIDENCES, percent, request.min_confidence, "confidence")}
  </div>`;
}
