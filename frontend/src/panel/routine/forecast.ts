/** The next 24 hours: each activity's probability, and the next bedtime, waking and return. */

import { mdiHomeImportOutline, mdiWeatherNight, mdiWeatherSunsetUp } from "@mdi/js";
import { css, html, nothing } from "lit";
import type { Home } from "../../data/home";
import type { Expected, Outlook } from "../../data/routine";
import { translator } from "../../i18n/translate";
import strings from "../../strings/forecast.json";
import { icon } from "../../ui/icons";
import "./forecast-chart";

const t = translator(strings);

const ICONS = {
  bedtime: mdiWeatherNight,
  waking: mdiWeatherSunsetUp,
  return: mdiHomeImportOutline,
};
type Kind = keyof typeof ICONS;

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
    ${forecast ? html`<home-activity-forecast-chart .home=${home} .forecast=${forecast}></home-activity-forecast-chart>` : nothing}
  </section>`;
}

function nextTime({ clock }: Home, kind: Kind, { time, earliest, latest }: Expected) {
  const range = clock.span({ start: earliest, end: latest });
  return html`<li class="row">
    <span class="badge">${icon(ICONS[kind])}</span>
    <div>
      <h3 class="muted">${t(kind)}</h3>
      <div>${clock.dayOf(time)}</div>
      <div class="big figure">${clock.time(time)}</div>
      ${earliest < latest ? html`<div class="muted small">${t("likely", { range })}</div>` : nothing}
    </div>
  </li>`;
}

export const forecastStyles = css`
  .next { display: flex; flex-wrap: wrap; gap: 12px 40px; }
  @media (max-width: 600px) {
    .next { column-gap: 24px; }
    .next .badge { display: none; }
  }
`;
