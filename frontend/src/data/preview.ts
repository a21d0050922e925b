/** What the Automations page sends and gets. */

import type { Named, Span } from "./types";

export const RECIPES = ["lights", "night", "away", "activity"] as const;
export const STEPS = ["quickest", "quick", "normal", "careful", "most_careful"] as const;

export type Recipe = (typeof RECIPES)[number];
export type Step = (typeof STEPS)[number];

/** What each recipe does at a beginning, and at an end. */
export const EVENTS = {
  lights: ["on", "off"],
  night: ["night", "morning"],
  away: ["away", "home"],
  activity: ["started", "ended"],
} as const;

/** The fields of the `preview` action. Durations are in seconds. */
export interface Request {
  recipe: Recipe;
  area?: string;
  resident?: string;
  activity?: string;
  caution?: Step;
  for?: number;
  min_confidence?: number;
  timer?: number;
}

export interface Offer {
  /** With how many motion sensors and lights each has. */
  rooms: { id: string; motion: number; lights: number }[];
  activities: string[];
  scenes: Named[];
}

export interface Firing {
  what: (typeof EVENTS)[Recipe][number];
  time: number;
  /** When what it acted on no longer held. */
  until: number;
  doubt: "hindsight" | "labelled" | null;
  /** The label that says that it was wrong. Its activity is empty if the user has to pick one. */
  correction: [start: number, end: number, activity: string, resident: string, area: string];
}

export interface Burning {
  seconds: number;
  off_on_someone: number;
}

export interface Week extends Span {
  trained_until: number;
  days: [date: string, start: number, end: number][];
  activity: [start: number, end: number, activity: string | null][];
  firings: Firing[];
  lights: Burning | null;
  timer: Burning | null;
}

export interface Caution {
  setting: "rooms" | "sleep" | "away";
  /** The step that the week is shown at. */
  step: Step;
  saved: Step;
  /** What is saved for the rooms that have no exception. */
  usual: Step;
}

export interface AutomationDraft {
  /** The start of its id. */
  id: string;
  use_blueprint: { path: string; input: object };
  /** The id of the automation that was made from it before. */
  existing: string | null;
  lacks: "lights" | "sensor" | null;
  sensor: string;
  lights: string[];
  motion: string[];
}

export interface Preview {
  /** How far a replay has got. Meanwhile `week` is an earlier one, if there is any. */
  progress: number | null;
  caution: Caution | null;
  /** Only an administrator gets one. */
  automation: AutomationDraft | null;
  week: Week | null;
}

/** A preview with the request that it answers. */
export type Tried = Preview & { request: Request };

export interface Corrections {
  learnt: number;
  mended: number;
  waiting: number;
}

/** Returns the fields of the command that saves the step that is shown. */
export function cautionToSave({ request, caution }: Tried, everywhere = false) {
  const area = caution?.setting === "rooms" ? request.area : undefined;
  return { setting: caution?.setting, step: caution?.step, area, everywhere };
}
