import { Task } from "@lit/task";
import { mdiCalendarClock, mdiWeatherNight, mdiWeatherSunsetUp } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { duration, HOUR } from "../data/clock";
import { sum } from "../data/sum";
import type { Routine } from "../data/types";
import { common } from "../i18n/common";
import { decimal } from "../i18n/format";
import { translator } from "../i18n/translate";
import strings from "../strings/routine.json";
import { icon } from "../ui/icons";
import { choices } from "../ui/parts";
import { empty } from "../ui/states";
import { Page } from "./page";
import { page } from "./styles";

const t = translator(strings);

type Days = Routine["days"];

const periods = () =>
  [1, 2, 4, 8].map((weeks) => ({ id: `${7 * weeks}`, name: t("weeks", { count: weeks }) }));

const WHOLE_DAY_HOURS = 20;

/** Mean hours a day, longest first. A day seen in part would count its night and not its evening. */
function averages(days: Days): [string, number][] {
  const whole = days.filter((day) => sum(Object.values(day.hours)) >= WHOLE_DAY_HOURS);
  const counted = whole.length ? whole : days;
  const mean = (id: string) => sum(counted.map((day) => day.hours[id] ?? 0)) / counted.length;
  return [...new Set(days.flatMap((day) => Object.keys(day.hours)))]
    .map((id): [string, number] => [id, mean(id)])
    .sort((a, b) => b[1] - a[1]);
}

/** Hours of each activity a day, and the usual bed and waking times. */
@customElement("home-activity-routine")
export class RoutinePage extends Page {
  @state() private period = "14";
  @state() private only?: string;

  private readonly routine = new Task(this, {
    task: ([api, resident, period]) => api.routine(resident, Number(period)),
    args: () => {
      const { api, status } = this.home;
      return [
        api,
        this.resident,
        this.period,
        status.label_revision,
        status.model_revision,
      ] as const;
    },
  });

  protected override render() {
    return html`<div class="stack">
      <div class="wrap between">
        ${this.whose(this.home.status.people)}
        ${choices(t("period"), periods(), this.period, (period) => {
          this.period = period;
        })}
      </div>
      ${this.loaded(this.routine, (routine) => this.content(routine))}
    </div>`;
  }

  private content({ days, usual }: Routine) {
    if (!days.length) {
      const text = t("noRoutineHint");
      return html`<div class="card">${empty(mdiCalendarClock, t("noRoutine"), text)}</div>`;
    }
    const tile = (path: string, colour: string, title: string, minutes?: number) =>
      html`<section class="card row" style="--colour:${colour}">
        <span class="badge">${icon(path)}</span>
        <div class="grow">
          <h3 class="muted">${title}</h3>
          <div class="big figure">${minutes === undefined ? "–" : this.home.clock.timeOfDay(minutes)}</div>
          <div class="muted small">${usual ? t("overNights", { count: usual.nights }) : t("needsNights")}</div>
        </div>
      </section>`;
    const means = averages(days);
    const only = means.find(([id]) => id === this.only)?.[0];
    return html`<div class="tiles">
        ${tile(mdiWeatherNight, "#5c6bc0", t("usualBed"), usual?.bed)}
        ${tile(mdiWeatherSunsetUp, "#ef6c00", t("usualWake"), usual?.wake)}
      </div>
      <section class="card stack">
        <div>
          <h2>${t("hoursADay")}</h2>
          <p class="muted">${t("hoursADayHint")}</p>
        </div>
        <div class="wrap" role="group" aria-label=${common("activity")}>
          ${means.map(([id, hours]) => this.key(id, hours, id === only))}
        </div>
        ${this.chart(days, only ? [only] : means.map(([id]) => id), only)}
      </section>`;
  }

  private key(id: string, hours: number, chosen: boolean) {
    const { colour, glyph, name } = this.home.activity(id);
    const toggle = () => {
      this.only = chosen ? undefined : id;
    };
    return html`<button class="chip tinted key" style="--colour:${colour}" aria-pressed=${chosen} @click=${toggle}>
      ${glyph}<span class="cut">${name}</span><span class="muted">${duration(hours * HOUR)}</span>
    </button>`;
  }

  private chart(days: Days, activities: string[], only?: string) {
    const { clock } = this.home;
    const totals = days.map((day) => sum(activities.map((id) => day.hours[id] ?? 0)));
    const longest = Math.max(only ? 0 : 24, ...totals);
    return html`<table class=${only ? "" : "all"}>
      <tr class="muted small">
        <th scope="col">${t("day")}</th><th scope="col" class="hours">${t("hours")}</th>
        <th scope="col" class="last">${only ? t("total") : t("nightBefore")}</th>
      </tr>
      ${days.map((day, index) => {
        const total = totals[index] ? duration(totals[index] * HOUR) : "–";
        return html`<tr>
          <th scope="row" class="small figure">${clock.dayName(day.date)}</th>
          <td><div class="bar">${activities.map((id) => this.segment(id, day.hours[id], longest))}</div></td>
          <td class="last muted small figure">${only ? total : day.night ? clock.span(day.night) : "–"}</td>
        </tr>`;
      })}
    </table>`;
  }

  private segment(id: string, hours: number | undefined, longest: number) {
    if (!hours) return nothing;
    const { colour, glyph, name } = this.home.activity(id);
    const text = `${name}, ${duration(hours * HOUR)}`;
    return html`<span class="segment" role="img" aria-label=${text} title=${text}
      style="--colour:${colour};width:${(100 * hours) / longest}%">${glyph}<b class="small figure">${decimal(hours)}</b></span>`;
  }

  static override styles = [
    page,
    css`
      .tiles { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .key { gap: 4px; padding: 0 8px; font-size: 12px; font-weight: 400; }
      .key > :last-child { flex: none; }
      table { width: 100%; border-spacing: 0 4px; }
      th, td { padding: 0; font-weight: 400; text-align: start; white-space: nowrap; }
      th:first-child { padding-inline-end: 12px; }
      .hours { width: 100%; }
      .last { padding-inline-start: 12px; text-align: end; }
      .bar { display: flex; height: 26px; overflow: hidden; border-radius: 6px; background: var(--faint); }
      .segment { box-shadow: inset -1px 0 color-mix(in srgb, var(--surface) 60%, transparent); }
      table:not(.all) .segment b { display: none; }
      @container (max-width: 46px) { .segment b { display: none; } }
      @media (max-width: 600px) {
        .tiles { gap: 8px; }
        .tiles .badge, .all .last { display: none; }
      }
    `,
  ];
}
