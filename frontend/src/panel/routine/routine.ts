import { Task } from "@lit/task";
import { mdiCalendarClock, mdiWeatherNight, mdiWeatherSunsetUp } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { duration, HOUR, MINUTE, now } from "../../data/clock";
import { fetchOutlook, fetchRoutine, type Routine } from "../../data/routine";
import { sum } from "../../data/sum";
import { common } from "../../i18n/common";
import { translator } from "../../i18n/translate";
import strings from "../../strings/routine.json";
import { icon } from "../../ui/icons";
import { choices } from "../../ui/parts";
import { empty } from "../../ui/states";
import { Page } from "../page";
import { page } from "../styles";
import { barStyles, bars } from "./bars";
import { forecastCard, forecastStyles } from "./forecast";

const t = translator(strings);

type Days = Routine["days"];

const periods = () =>
  [1, 2, 4, 8].map((weeks) => ({ id: `${7 * weeks}`, name: t("weeks", { count: weeks }) }));

const WHOLE_DAY_HOURS = 20;
const FORECAST_LIFE = 5 * MINUTE;

/** Mean hours a day, longest first. A day seen in part would count its night and not its evening. */
function averages(days: Days): [string, number][] {
  const whole = days.filter((day) => sum(Object.values(day.hours)) >= WHOLE_DAY_HOURS);
  const counted = whole.length ? whole : days;
  const mean = (id: string) => sum(counted.map((day) => day.hours[id] ?? 0)) / counted.length;
  return [...new Set(days.flatMap((day) => Object.keys(day.hours)))]
    .map((id): [string, number] => [id, mean(id)])
    .sort((a, b) => b[1] - a[1]);
}

/** The day to come, the usual bed and waking times, and hours of each activity by day and week. */
@customElement("home-activity-routine")
export class RoutinePage extends Page {
  @state() private period = "14";
  @state() private only?: string;

  private readonly routine = new Task(this, {
    task: ([api, resident, period]) => fetchRoutine(api, resident, Number(period)),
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

  private readonly outlook = new Task(this, {
    task: ([api, resident]) => fetchOutlook(api, resident),
    args: () => {
      const { api, status } = this.home;
      return [
        api,
        this.resident,
        this.home.person(this.resident).activity,
        status.label_revision,
        status.model_revision,
        Math.floor(now() / FORECAST_LIFE),
      ] as const;
    },
  });

  protected override render() {
    return html`<div class="stack">
      ${this.whose(this.home.status.people)}
      ${this.loaded(this.outlook, (outlook) => forecastCard(this.home, outlook))}
      ${choices(t("period"), periods(), this.period, (period) => {
        this.period = period;
      })}
      ${this.loaded(this.routine, (routine) => this.content(routine))}
    </div>`;
  }

  private content({ days, weeks, usual }: Routine) {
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
    const shown = only ? [only] : means.map(([id]) => id);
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
        ${this.byDay(days, shown, Boolean(only))}
      </section>
      ${weeks.length ? this.byWeek(weeks, shown, Boolean(only)) : nothing}`;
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

  private byDay(days: Days, activities: string[], followed: boolean) {
    const { clock } = this.home;
    const rows = days.map(({ date, hours, nights }) => ({
      name: clock.dayName(date),
      hours,
      notes: nights.map((night) => clock.span(night)),
    }));
    const last = followed ? t("total") : t("nightBefore");
    return bars(this.home, [t("day"), t("hours"), last], rows, activities, followed);
  }

  private byWeek(weeks: Routine["weeks"], activities: string[], followed: boolean) {
    const rows = weeks.map(({ monday, hours, days }) => ({
      name: this.home.clock.calendarDay(monday),
      hours,
      notes: [common("days", { count: days })],
    }));
    const earlier = followed ? [] : weeks.flatMap((week) => Object.keys(week.hours));
    const shown = [...new Set([...activities, ...earlier])];
    const last = followed ? t("mean") : t("wholeDays");
    return html`<section class="card stack trend">
      <div>
        <h2>${t("byWeek")}</h2>
        <p class="muted">${t("byWeekHint")}</p>
      </div>
      ${bars(this.home, [t("weekOf"), t("hours"), last], rows, shown, followed)}
    </section>`;
  }

  static override styles = [
    page,
    barStyles,
    forecastStyles,
    css`
      .tiles { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .key { gap: 4px; padding: 0 8px; font-size: 12px; font-weight: 400; }
      .key > :last-child { flex: none; }
      @media (max-width: 600px) {
        .tiles { gap: 8px; }
        .tiles .badge { display: none; }
      }
    `,
  ];
}
