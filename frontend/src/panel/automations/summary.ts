/** The week in counts, and the firings that are worth a look. */

import { mdiChevronRight } from "@mdi/js";
import { css, html, nothing } from "lit";
import { duration, HOUR } from "../../data/clock";
import { fire } from "../../data/hass";
import type { Home } from "../../data/home";
import { type Burning, EVENTS, type Request, type Week } from "../../data/preview";
import { common } from "../../i18n/common";
import { translator } from "../../i18n/translate";
import strings from "../../strings/week.json";
import { icon } from "../../ui/icons";

const t = translator(strings);

const LISTED = 3;

const hours = ({ seconds }: Burning) =>
  seconds < 10 * HOUR ? duration(seconds) : common("hours", { hours: Math.round(seconds / HOUR) });

function againstTimer(lights: Burning, timer: Burning, seconds: number) {
  const both = [lights, timer];
  const time = duration(seconds).replaceAll(" ", "\u00a0");
  return html`<table>
    <tr><td></td><th scope="col">${t("ours")}</th><th scope="col">${t("timer", { time })}</th></tr>
    <tr><th scope="row">${t("offOnSomeone")}</th>${both.map((one) => html`<td class="big figure">${one.off_on_someone}×</td>`)}</tr>
    <tr><th scope="row">${t("burning")}</th>${both.map((one) => html`<td class="figure">${hours(one)}</td>`)}</tr>
  </table>`;
}

function counts({ firings }: Week, { recipe }: Request) {
  return html`<table>
    <tr><td></td><th scope="col">${t("times")}</th><th scope="col">${t("hindsight")}</th></tr>
    ${EVENTS[recipe].map((what) => {
      const own = firings.filter((one) => one.what === what);
      return html`<tr>
        <th scope="row">${t(what)}</th><td class="big figure">${own.length}</td>
        <td class="big figure">${own.filter(({ doubt }) => doubt).length}</td>
      </tr>`;
    })}
  </table>`;
}

export function summary(week: Week, request: Request) {
  const { lights, timer } = week;
  return html`<section class="card stack tight summary" aria-label=${t("summary")}>
    ${lights && timer ? againstTimer(lights, timer, request.timer ?? 0) : counts(week, request)}
    <p class="muted small">${t("estimate")} ${timer ? t("timerBias") : nothing}</p>
  </section>`;
}

/** Lists the latest firings that hindsight doubts, as a strip is too fine for a finger. */
export function worthALook({ clock }: Home, { firings }: Week) {
  const doubted = firings.filter(({ doubt }) => doubt === "hindsight");
  if (!doubted.length) return nothing;
  return html`<div class="stack tight" role="group" aria-label=${t("worthALook")}>
    <h3>${t("worthALook")}</h3>
    <div class="wrap">
      ${doubted.slice(-LISTED).map(
        (firing) => html`<button class="chip"
          @click=${(event: Event) => fire(event.currentTarget as HTMLElement, "firing-chosen", firing)}>
          <i class="doubt" aria-hidden="true"></i>
          <span>${t(firing.what)}, ${clock.dayOf(firing.time)}, ${clock.time(firing.time)}</span>${icon(mdiChevronRight)}
        </button>`,
      )}
    </div>
  </div>`;
}

export const summaryStyles = css`
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 4px 0 4px 8px; font-weight: 400; text-align: end; }
  th[scope="col"] { color: var(--secondary-text-color); font-size: 12px; vertical-align: bottom; }
  th[scope="row"] { padding-inline: 0; text-align: start; }
`;
