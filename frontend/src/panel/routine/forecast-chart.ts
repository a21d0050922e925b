import { css, html, LitElement, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HOUR } from "../../data/clock";
import type { Home } from "../../data/home";
import type { ByActivity, Forecast } from "../../data/routine";
import { sum } from "../../data/sum";
import { percent } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/forecast.json";
import { tag } from "../../ui/activities";
import { page } from "../styles";

const t = translator(strings);

const LEAST_SHARE = 0.02;
const HOURS_APART = 4;

/** The outline of what lies under these activities together. Later bands are drawn over it. */
function band(steps: ByActivity[], activities: string[]): string {
  const tops = steps.map((step) => 1 - sum(activities.map((id) => step[id] ?? 0)));
  const middles = tops.map((top, index) => `${index + 0.5},${top}`);
  return `0,1 0,${tops[0]} ${middles.join(" ")} ${steps.length},${tops.at(-1)} ${steps.length},1`;
}

/** Each activity's probability as a band, with the figures for a time that a finger or a key picks. */
@customElement("home-activity-forecast-chart")
export class ForecastChart extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) forecast!: Forecast;
  @state() private picked = 0;

  private point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const { length } = this.forecast.steps;
    this.picked = Math.min(
      Math.max(Math.floor(((clientX - left) / width) * length), 0),
      length - 1,
    );
  }

  protected override render() {
    const { home, picked } = this;
    const { start, end, steps } = this.forecast;
    const known = home.status.activities.map(({ id }) => id);
    const peak = (id: string) => Math.max(...steps.map((step) => step[id] ?? 0));
    const activities = [...new Set([...known, ...steps.flatMap(Object.keys)])].filter(peak);
    const timeAt = (index: number) => start + (index * (end - start)) / steps.length;
    const left = (index: number) => `left:${(100 * index) / steps.length}%`;
    const hours = [...steps.keys()].filter((index) => timeAt(index) % HOUR === 0);
    const ticks = hours.slice(2).filter((_, count) => count % HOURS_APART === 0 && count < 20);
    const when = `${home.clock.dayOf(timeAt(picked))}, ${home.clock.time(timeAt(picked))}`;
    const figures = activities
      .filter((id) => peak(id) >= LEAST_SHARE)
      .map((id) => ({ ...home.activity(id), share: steps[picked]?.[id] ?? 0 }))
      .sort((a, b) => b.share - a.share)
      .map((look) => ({ ...look, name: `${look.name} ${percent(look.share)}` }));
    const likely = figures.filter(({ share }) => share >= LEAST_SHARE).map(({ name }) => name);
    const slide = ({ target }: { target: HTMLInputElement }) => {
      this.picked = target.valueAsNumber;
    };
    return html`<div class="chart" @pointerdown=${this.point} @pointermove=${this.point}>
        <svg viewBox="0 0 ${steps.length} 1" preserveAspectRatio="none" aria-hidden="true">
          ${activities.map((id, index) => svg`<polygon fill=${home.activity(id).colour} points=${band(steps, activities.slice(index))} />`)}
        </svg>
        <span class="cursor" style=${left(picked + 0.5)}></span>
        <input class="hidden" type="range" max=${steps.length - 1} .value=${`${picked}`} @input=${slide}
          aria-label=${t("time")} aria-valuetext="${when}: ${likely.join(", ")}" />
      </div>
      <div class="axis muted small figure" aria-hidden="true">
        ${ticks.map((index) => html`<span style=${left(index)}>${home.clock.hour(timeAt(index))}</span>`)}
      </div>
      <h3>${when}</h3>
      <ul class="wrap">${figures.map((look) => html`<li>${tag(look)}</li>`)}</ul>`;
  }

  static override styles = [
    page,
    css`
      .chart { position: relative; border-radius: 8px; touch-action: pan-y; cursor: crosshair; }
      .chart:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
      .chart svg { display: block; width: 100%; height: 180px; border-radius: inherit; }
      .cursor {
        position: absolute; top: -4px; bottom: 0; width: 4px; translate: -50%;
        border: 1px solid var(--surface); border-radius: 2px; background: var(--text);
      }
      .axis { position: relative; height: 24px; }
      .axis span { position: absolute; bottom: 0; translate: -50%; }
      .axis span::before {
        content: ""; position: absolute; left: 50%; top: -6px; height: 5px; border-left: 1px solid;
      }
      h3 { margin-block: 8px; }
    `,
  ];
}
