/** The next 24 hours: each activity's probability, and the next bedtime, waking and return. */

import { mdiHomeImportOutline, mdiWeatherNight, mdiWeatherSunsetUp } from "@mdi/js";
import { css, html, nothing, svg } from "lit";
import { HOUR } from "../../data/clock";
import type { Home } from "../../data/home";
import type { ByActivity, Expected, Forecast, Outlook } from "../../data/routine";
import { sum } from "../../data/sum";
import { percent } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/forecast.json";
import { icon } from "../../ui/icons";

const t = translator(strings);

const ICONS = {
  bedtime: mdiWeatherNight,
  waking: mdiWeatherSunsetUp,
  return: mdiHomeImportOutline,
};
type Kind = keyof typeof ICONS;

const LEAST_SHARE = 0.02;
const HOURS_APART = 4;

export function forecastCard(home: Home, { forecast, next }: Outlook) {
  const times = (Object.entries(next) as [Kind, Expected | null][])
    .flatMap(([kind, expected]) => (expected ? [{ kind, ...expected }] : []))
    .sort((a, b) => a.time - b.time);
  return html`<section class="card stack forecast">
    <div>
      <h2>${t("title")}</h2>
      <p class="muted">${forecast ? t("hint") : t("needsADay")}</p>
    </div>
    ${times.length ? html`<ul class="next">${times.map((one) => nextTime(home, one.kind, one))}</ul>` : nothing}
    ${forecast ? chart(home, forecast) : nothing}
  </section>`;
}

function nextTime({ clock }: Home, kind: Kind, { time, earliest, latest }: Expected) {
  return html`<li class="row">
    <span class="badge">${icon(ICONS[kind])}</span>
    <div>
      <h3 class="muted">${t(kind)}</h3>
      <div class="big figure">${clock.time(time)}</div>
      <div class="muted small">${t("likely", { range: clock.span({ start: earliest, end: latest }) })}</div>
    </div>
  </li>`;
}

function chart(home: Home, { start, end, steps }: Forecast) {
  const known = home.status.activities.map(({ id }) => id);
  const peak = (id: string) => Math.max(...steps.map((step) => step[id] ?? 0));
  const activities = [...new Set([...known, ...steps.flatMap(Object.keys)])].filter(peak);
  const columns = steps.map((step, index) => {
    const time = start + (index * (end - start)) / steps.length;
    return { index, time, text: `${home.clock.time(time)}: ${likeliest(home, step)}` };
  });
  const hours = columns.filter(({ time }) => time % HOUR === 0);
  const ticks = hours.slice(2).filter((_, count) => count % HOURS_APART === 0 && count < 20);
  const key = (id: string) => {
    const { colour, glyph, name } = home.activity(id);
    return html`<li class="tag" style="--colour:${colour}">${glyph}<span>${name}</span></li>`;
  };
  return html`<div class="stack tight">
    <svg class="bands" viewBox="0 0 ${steps.length} 1" preserveAspectRatio="none" aria-hidden="true">
      ${activities.map((id, index) => svg`<polygon fill=${home.activity(id).colour} points=${band(steps, activities.slice(index))} />`)}
      ${columns.map(({ index, text }) => svg`<rect x=${index} width="1" height="1"><title>${text}</title></rect>`)}
    </svg>
    <div class="axis muted small figure" aria-hidden="true">
      ${ticks.map(({ index, time }) => html`<span style="left:${(100 * index) / steps.length}%">${home.clock.time(time)}</span>`)}
    </div>
    <ul class="wrap" aria-hidden="true">${activities.filter((id) => peak(id) >= LEAST_SHARE).map(key)}</ul>
    <ul class="hidden">${hours.map(({ text }) => html`<li>${text}</li>`)}</ul>
  </div>`;
}

/** The outline of what lies under these activities together. Later bands are drawn over it. */
function band(steps: ByActivity[], activities: string[]): string {
  const tops = steps.map((step) => 1 - sum(activities.map((id) => step[id] ?? 0)));
  const middles = tops.map((top, index) => `${index + 0.5},${top}`);
  return `0,1 0,${tops[0]} ${middles.join(" ")} ${steps.length},${tops.at(-1)} ${steps.length},1`;
}

function likeliest(home: Home, step: ByActivity): string {
  return Object.entries(step)
    .filter(([, share]) => share >= LEAST_SHARE)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 3)
    .map(([id, share]) => `${home.activity(id).name} ${percent(share)}`)
    .join(", ");
}

export const forecastStyles = css`
  .forecast { position: relative; }
  .next { display: flex; flex-wrap: wrap; gap: 12px 40px; }
  .bands { width: 100%; height: 180px; border-radius: 8px; }
  .bands rect { fill: transparent; }
  .bands rect:hover { fill: color-mix(in srgb, var(--surface) 35%, transparent); }
  .axis { position: relative; height: 24px; margin-top: -8px; }
  .axis span { position: absolute; bottom: 0; translate: -50%; }
  .axis span::before {
    content: ""; position: absolute; left: 50%; top: -6px; height: 5px; border-left: 1px solid;
  }
  @media (max-width: 600px) {
    .next { column-gap: 24px; }
    .next .badge { display: none; }
  }
`;
