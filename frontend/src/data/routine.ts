import type { Api } from "./api";
import type { Span } from "./types";

/** A figure for each activity. */
export type ByActivity = Record<string, number>;

export interface Routine {
  /** Newest first, as are the weeks. */
  days: { date: string; hours: ByActivity; nights: Span[] }[];
  /** The mean hours a day, over so many whole days. */
  weeks: { monday: string; days: number; hours: ByActivity }[];
  /** Bed and waking times are minutes after local midnight. */
  usual: { bed: number; wake: number; nights: number } | null;
}

export interface Expected {
  time: number;
  earliest: number;
  latest: number;
}

/** Each activity's probability, in steps of equal length. */
export type Forecast = Span & { steps: ByActivity[] };

export interface Outlook {
  forecast: Forecast | null;
  next: Record<"waking" | "bedtime" | "return", Expected | null>;
}

export const fetchRoutine = (api: Api, resident: string, days: number): Promise<Routine> =>
  api.send("routine", { resident, days, time_zone: api.timeZone });

export const fetchOutlook = (api: Api, resident: string): Promise<Outlook> =>
  api.send("forecast", { resident });
