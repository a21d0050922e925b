/** What the websocket commands send. Times are seconds since the Unix epoch. */

import type { ServerError } from "./hass";

export const HOUSEHOLD = "";
export const EMPTY = "empty";
export const OTHER = "other";

export interface Span {
  start: number;
  end: number;
}

export interface Stretch extends Span {
  activity: string;
}

export interface Episode extends Stretch {
  confidence: number;
}

export interface Label extends Stretch {
  /** A label from a linked entity has none, and cannot be edited. */
  id: string | null;
  resident: string;
  /** The name of the linked entity that it came from, if any. */
  source: string;
}

/** A stretch in which labels decide what someone did. */
export interface Told extends Stretch {
  /** The id of the label that counts, unless the activity only follows from it. */
  label: string | null;
  /** Whether it is the time for which a correction was held, which teaches nothing. */
  held: boolean;
}

/** A part of a lane. It is edited as its `label`, which may reach further. */
export interface Piece extends Stretch {
  label?: Label;
  note: string;
}

/** A label being made or changed. */
export interface Draft extends Span {
  id?: string | null;
  activity?: string;
  resident: string;
  /** The room of a new label, if it names one. */
  area?: string;
}

/** A change to the labels, or a skipped question. It is undone by its `id`. */
export interface Edit {
  id: string;
  /** The parts of other labels that no longer count. */
  displaced: (Stretch & { resident: string })[];
  /** Whether no sensor was recorded during the label that it saved. */
  unrecorded?: boolean;
}

export interface Named {
  id: string;
  name: string;
}

export interface Area extends Named {
  /** A kind of room, or `resident` for people's own entities. */
  kind: string;
}

export interface Person extends Named {
  entity_id: string | null;
  /** Whether the answer is someone's word, and not the model's. */
  told: boolean;
  /** Whom that word was said of, if the user may see them. */
  told_of: string | null;
  /** When that word ends, unless it is a correction. */
  told_until: number | null;
  /** Whether the model has yet to learn of this resident. */
  waiting: boolean;
  is_user: boolean;
  can_label: boolean;
  activity: string | null;
  /** The room of someone who is `OTHER`, if it is known and the user may know it. */
  area: string | null;
  confidence: number;
  since: number;
}

export interface Mode {
  mode: "home" | "night" | "away" | "holiday";
  since: number;
  /** Whether it is someone's word. */
  told: boolean;
}

/** Such as "most evenings: 15 minutes in the kitchen". */
export interface Habit {
  frequency: "most" | "some";
  part_of_day: "morning" | "afternoon" | "evening" | "night" | "day";
  minutes: number;
  /** No sensor is in use, and `area` is where the last one was. */
  quiet: boolean;
  area: string;
  sensors: string[];
  after: string | null;
}

/** Its own span is that of a recent example, which is also the first of the `occurrences`. */
export interface Question extends Span {
  id: string;
  resident: string;
  options: string[];
  occurrences: Span[];
  habit: Habit | null;
}

export interface Status {
  state: "ready";
  /** The household first, then each resident. */
  people: [Person, ...Person[]];
  mode: Mode | null;
  activities: (Named & { named_by_user: boolean })[];
  areas: Area[];
  forwarded: string[];
  /** What is done in each room of which that can be told, or `EMPTY`, by its id. */
  area_activities: Record<string, string>;
  questions: Question[];
  /** The edits that the server remembers, and that the user may undo. */
  undoable: Edit["id"][];
  taught: boolean;
  is_admin: boolean;
  progress: number | null;
  /** Whether the past is still being recognised, as just after set-up. */
  catching_up: boolean;
  /** Each changes when what it is named for has to be fetched again. */
  model_revision: string;
  label_revision: string;
}

export interface Absent {
  state: "not_set_up" | "starting" | "failed" | "unauthorized";
}

export interface Explanation {
  activity: string | null;
  confidence: number;
  source: "user" | "model";
  runners_up: { activity: string; confidence: number }[];
  supporting: Evidence[];
  opposing: Evidence[];
}

export interface Evidence {
  /** In the language that was asked for. */
  text: string;
}

export interface Today extends Span {
  stretches: Record<string, Stretch[]>;
}

export interface AreaDay {
  id: string;
  open: Span[];
  /** How many changes there were in each five minutes. */
  changes: number[];
  entities: { name: string; changes: number[] }[];
}

export interface Day extends Span {
  date: string;
  episodes: Record<string, Episode[]>;
  areas: AreaDay[];
}

export interface ActivityResult {
  activity: string;
  /** The labelled episodes that the model learned from. */
  examples: number;
  /** The labels that are stored now. */
  labels: number;
  needs_examples: boolean;
  score: { f1: number; recall: number; precision: number } | null;
  previous_f1: number | null;
  mistaken_for: { activity: string; share: number }[];
}

export interface ResidentResult {
  id: string;
  score: number | null;
  previous_score: number | null;
  new_examples: number;
  minutes: number;
  activities: ActivityResult[];
}

export interface Changes {
  learned: string[];
  forgotten: string[];
  now_used: string[];
  no_longer_used: string[];
}

export interface ModelInfo {
  trained_at: number;
  imported: boolean;
  /** The score sensor's figure, as a share. */
  score: number | null;
  /** How many labels are stored. */
  labels: number;
  /** The model that the user went back from, if they did. */
  newer: { score: number | null } | null;
  residents: ResidentResult[];
  changes: Changes | null;
  rejected: { challenger: number | null; incumbent: number | null } | null;
  /** Why the last retrain failed, if it did. */
  error: ServerError | null;
  enough_examples: number;
}
