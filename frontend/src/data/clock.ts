import { common } from "../i18n/common";
import type { Hass } from "./hass";
import type { Span } from "./types";

export const MINUTE = 60;
export const HOUR = 3600;

export const now = (): number => Date.now() / 1000;

/** Times and dates in the zone, language and clock format of the user's profile. */
export class Clock {
  readonly timeZone: string;
  private readonly language: string;
  private readonly hourCycle: "h12" | "h23";
  private readonly formats = new Map<string, Intl.DateTimeFormat>();

  constructor({ locale, config }: Hass) {
    const browser = Intl.DateTimeFormat().resolvedOptions().timeZone;
    this.timeZone = locale.time_zone === "local" ? browser : config.time_zone;
    this.language = locale.language;
    const usual = Intl.DateTimeFormat(locale.time_format === "system" ? [] : locale.language, {
      hour: "numeric",
    }).resolvedOptions().hour12;
    const twelve = locale.time_format === "12" || (locale.time_format !== "24" && usual);
    this.hourCycle = twelve ? "h12" : "h23";
  }

  private format(time: number, options: Intl.DateTimeFormatOptions, language = this.language) {
    const key = language + JSON.stringify(options);
    const { timeZone, hourCycle } = this;
    const format =
      this.formats.get(key) ?? Intl.DateTimeFormat(language, { timeZone, hourCycle, ...options });
    this.formats.set(key, format);
    return format.format(time * 1000);
  }

  time(time: number): string {
    return this.format(time, { hour: "numeric", minute: "2-digit" });
  }

  hour(time: number): string {
    return this.hourCycle === "h12" ? this.hourAlone(time) : this.time(time);
  }

  hourAlone(time: number): string {
    return this.format(time, { hour: "numeric" });
  }

  /** The local time as a time field holds it, HH:MM. */
  reading(time: number): string {
    return this.format(time, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }, "en");
  }

  /**
   * The moment at which the local date and time were these. When the clocks go back it is the one
   * nearer to `near`, and when they go forward there may be none.
   */
  moment(date: string, reading: string, near: number): number | undefined {
    const asUtc = (day: string, time: string) => Date.parse(`${day}T${time}Z`) / 1000;
    const local = (time: number) => asUtc(this.date(time), this.reading(time));
    const wanted = asUtc(date, reading);
    return [wanted - 24 * HOUR, wanted + 24 * HOUR]
      .map((probe) => wanted - (local(probe) - probe))
      .filter((time) => local(time) === wanted)
      .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0];
  }

  /** A reading of the clock face, which belongs to no zone. */
  timeOfDay(minutes: number): string {
    return this.format(minutes * MINUTE, { hour: "numeric", minute: "2-digit", timeZone: "UTC" });
  }

  span({ start, end }: Span): string {
    return `${this.time(start)} – ${this.time(end)}`;
  }

  /** A label's times, with their dates if it leaves its day. */
  period(span: Span): string {
    const { start, end } = span;
    const oneDay =
      end - start < 24 * HOUR && this.date(start) === this.date(Math.max(start, end - 1));
    return oneDay ? this.span(span) : `${this.dateAndTime(start)} – ${this.dateAndTime(end)}`;
  }

  dateAndTime(time: number): string {
    return `${this.calendarDay(this.date(time))}, ${this.time(time)}`;
  }

  /** The local date, as YYYY-MM-DD. */
  date(time: number): string {
    return this.format(time, { dateStyle: "short" }, "sv");
  }

  calendarDay(date: string): string {
    const options = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
    const year = date.slice(0, 4) === this.date(now()).slice(0, 4) ? undefined : "numeric";
    return this.format(Date.parse(date) / 1000, { ...options, year });
  }

  dayName(date: string): string {
    const today = this.date(now());
    if (date === today) return common("today");
    if (date === addDays(today, 1)) return common("tomorrow");
    return date === addDays(today, -1) ? common("yesterday") : this.calendarDay(date);
  }

  dayOf(time: number): string {
    return this.dayName(this.date(time));
  }
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 24 * HOUR * 1000).toISOString().slice(0, 10);
}

export function duration(seconds: number): string {
  const minutes = Math.round(seconds / MINUTE);
  const hours = Math.floor(minutes / 60);
  if (seconds < MINUTE) return common("underAMinute");
  if (hours < 1) return common("minutes", { minutes });
  if (hours >= 48) return common("days", { count: Math.round(hours / 24) });
  const whole = common("hours", { hours });
  return minutes % 60 ? `${whole} ${common("minutes", { minutes: minutes % 60 })}` : whole;
}
