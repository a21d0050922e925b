/** What the Areas page's websocket commands send. */

import type kinds from "../strings/area-kinds.json";
import type advice from "../strings/coverage-advice.json";
import type reasons from "../strings/entity-reasons.json";
import type roles from "../strings/entity-roles.json";

export type Kind = keyof typeof kinds;
export type Role = keyof typeof roles;

/** What the user has `chosen` is empty while the `guess` applies. */
export interface Setting<T> {
  chosen: T | "";
  guess: T;
}

/** The kinds that apply to a room. */
export const kindsOf = ({ chosen, guess }: Setting<string>) =>
  (chosen || guess).split("|") as Kind[];

export interface EntityRow {
  key: string;
  entity_id: string;
  name: string;
  /** Only a watched entity has one. */
  role?: Setting<Role> & { choices: Role[] };
  /** Its share of the area's influence, if the classifier reads it. */
  importance?: number | null;
  ailment?: "unavailable" | "stuck" | "silent" | null;
  /** Why it is ignored, if it is. */
  reason?: keyof typeof reasons;
  linked?: boolean;
  can_leave?: boolean;
  can_take?: boolean;
}

export interface Gate {
  /** Empty for the entities that have no area. */
  id: string;
  name: string;
  /** Only a room has one: its kinds, joined by `|`, the main one first. */
  kind?: Setting<string>;
  held_back: number | null;
  opened_by: string[];
  entities: EntityRow[];
  ignored: EntityRow[];
}

export interface Gates {
  reduction: number;
  /** How many entities are left out because the home is too large. */
  over_limit: number;
  kinds: Kind[];
  gates: Gate[];
}

export interface Coverage {
  shown: string[];
  not_shown: string[];
  advice: { sensor: keyof typeof advice; area: string; activity: string } | null;
}
