/** The week as a strip a day: the automation's firings, over what was going on. */

import { css, html, nothing, svg } from "lit";
import { fire } from "../../data/hass";
import type { Home } from "../../data/home";
import { EVENTS, type Firing, type Recipe, type Week } from "../../data/preview";
import { EMPTY, type Span } from "../../data/types";
import { translator } from "../../i18n/translate";
import strings from "../../strings/week.json";

const t = translator(strings);

/** A doubted firing this near to a tap is the one that is meant. */
const REACH_PX = 16;

const share = (time: number, { start, end }: Span) => (time - start) / (end - start);

/** Returns the path of bars across a strip that is 1 wide and 1 high. */
function bars(spans: [number, number, ...unknown[]][], day: Span): string {
  return spans
    .filter(([start, end]) => end > day.start && start < day.end)
    .map(([start, end]) => `M${share(start, day)} 0V1H${share(end, day)}V0Z`)
    .join("");
}

/** Returns when the automation's beginnings held: the lights burnt, or it was night. */
function held({ firings, start }: Week, recipe: Recipe): [number, number][] {
  const [begins] = EVENTS[recipe];
  const spans = firings.flatMap(({ what, time, until }): [number, number][] =>
    what === begins ? [[time, until]] : [],
  );
  const [first] = firings;
  return first && first.what !== begins ? [[start, first.time], ...spans] : spans;
}

function meant(event: MouseEvent, firings: Firing[], day: Span): Firing | undefined {
  const doubted = firings.filter(({ doubt }) => doubt);
  if (!event.detail) return doubted[0] ?? firings[0]; // By keyboard.
  const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const distance = ({ time }: Firing) => Math.abs(left + width * share(time, day) - event.clientX);
  const near = doubted.filter((one) => distance(one) <= REACH_PX);
  return (near.length ? near : firings).toSorted((a, b) => distance(a) - distance(b))[0];
}

export function weekStrips(home: Home, week: Week, recipe: Recipe) {
  const [begins, ends] = EVENTS[recipe];
  const activities = [...new Set(week.activity.map(([, , id]) => id))]
    .filter((id) => id !== null && id !== EMPTY)
    .map((id) => ({ ...home.activity(id), spans: week.activity.filter((one) => one[2] === id) }));
  const spans = held(week, recipe);

  const row = ([date, start, end]: Week["days"][number]) => {
    const day = { start, end };
    const firings = week.firings.filter(({ time }) => start <= time && time < end);
    const count = firings.filter(({ what }) => what === begins).length;
    const doubted = firings.filter(({ doubt }) => doubt).length;
    const name = home.clock.dayName(date);
    const at = (time: number) => `left:${100 * share(time, day)}%`;
    const open = (event: MouseEvent) =>
      fire(event.currentTarget as HTMLElement, "firing-chosen", meant(event, firings, day));
    return html`<span class="day muted small">${name}</span>
      <button class="strip" ?disabled=${!firings.length} @click=${open}
        aria-label=${t("day", { day: name, what: t(begins), count, doubted })}>
        <svg class="held" viewBox="0 0 1 1" preserveAspectRatio="none"><path d=${bars(spans, day)}></path></svg>
        <svg class="doing" viewBox="0 0 1 1" preserveAspectRatio="none">
          <path class="recorded" d=${bars([[week.start, week.end]], day)}></path>
          ${activities.map((one) => svg`<path fill=${one.colour} d=${bars(one.spans, day)}></path>`)}
        </svg>
        ${recipe === "lights" ? nothing : firings.map(({ what, time }) => html`<i class="pin ${what === ends ? "end" : ""}" style=${at(time)}></i>`)}
        ${firings.map(({ doubt, time }) => (doubt ? html`<i class="doubt ${doubt}" style=${at(time)}></i>` : nothing))}
      </button>
      <span class="count figure" aria-hidden="true">${start < week.end ? count : nothing}</span>`;
  };

  const doubts = (["hindsight", "labelled"] as const).filter((kind) =>
    week.firings.some(({ doubt }) => doubt === kind),
  );
  return html`<div class="week ${recipe}">
      <span class="hours muted" aria-hidden="true">
        ${[0, 6, 12, 18].map((hour) => html`<span>${home.clock.timeOfDay(60 * hour)}</span>`)}
      </span>
      <span class="count muted small" aria-hidden="true">${t("times")}</span>
      ${week.days.map(row)}
    </div>
    <ul class="wrap legend small ${recipe}">
      ${
        recipe === "lights"
          ? html`<li><i class="swatch" style="background:var(--held)"></i>${t(begins)}</li>`
          : html`<li><i class="pin"></i>${t(begins)}</li><li><i class="pin end"></i>${t(ends)}</li>`
      }
      ${doubts.map((kind) => html`<li><i class="doubt ${kind}"></i>${t(kind)}</li>`)}
      ${activities.map(({ colour, name }) => html`<li class="muted"><i class="swatch low" style="background:${colour}"></i>${name}</li>`)}
    </ul>`;
}

export const weekStyles = css`
  .week, .legend { --held: color-mix(in srgb, var(--primary-color) 35%, transparent); }
  .lights { --held: #f5b400; }
  .week { display: grid; grid-template-columns: auto minmax(0, 1fr) auto; gap: 6px 10px; align-items: center; }
  .hours { grid-column: 2; display: flex; font-size: 11px; }
  .hours span { flex: 1; padding-left: 3px; border-left: 1px solid var(--line); white-space: nowrap; }
  .count { text-align: end; }
  .strip {
    position: relative; display: block; height: 40px; padding: 0; border-radius: 4px; direction: ltr;
    background: linear-gradient(90deg, var(--line) 1px, transparent 0) 0 0 / 25% 100%;
  }
  .strip:disabled { opacity: 1; }
  .strip svg { position: absolute; left: 0; width: 100%; }
  .held { top: 6px; height: 20px; fill: var(--held); }
  .held path { stroke: var(--held); stroke-width: 0.5px; vector-effect: non-scaling-stroke; }
  .doing { bottom: 2px; height: 9px; }
  .recorded { fill: var(--faint); }
  .pin, .doubt, .swatch { display: inline-block; flex: none; box-sizing: border-box; }
  .pin { width: 10px; height: 10px; border: 2px solid var(--accent); border-radius: 50%; background: var(--accent); }
  .pin.end { background: var(--surface); }
  .doubt {
    width: 14px; height: 14px; border-radius: 50%; background: var(--error-color); color: #fff;
    box-shadow: 0 0 0 1px var(--surface); font: 700 11px/14px sans-serif; text-align: center;
  }
  .doubt::before { content: "?"; }
  .doubt.labelled { border-radius: 3px; }
  .doubt.labelled::before { content: "×"; }
  .strip i { position: absolute; top: 16px; translate: -50% -50%; }
  .strip .doubt { top: 7px; }
  .swatch { width: 14px; height: 12px; border-radius: 2px; }
  .swatch.low { height: 6px; }
  .legend { gap: 4px 14px; }
  .legend li { display: flex; align-items: center; gap: 6px; }
  @media (max-width: 600px) {
    .week { gap: 0 6px; grid-template-columns: minmax(0, 1fr) auto; }
    .hours { grid-column: 1; }
    .day { grid-column: 1 / -1; margin-top: 4px; line-height: 1.1; }
    .strip { min-height: 36px; height: 36px; }
    .held { height: 17px; }
  }
`;
