/** Hours as bars, a row for each day or week. */

import { css, html, nothing } from "lit";
import { duration, HOUR } from "../../data/clock";
import type { Home } from "../../data/home";
import type { ByActivity } from "../../data/routine";
import { sum } from "../../data/sum";
import { decimal } from "../../i18n/format";

export interface Row {
  name: string;
  hours: ByActivity;
  /** The lines of the last column, which gives the total instead when one activity is followed. */
  notes: string[];
}

export function bars(
  home: Home,
  headings: [string, string, string],
  rows: Row[],
  activities: string[],
  followed: boolean,
) {
  const totals = rows.map((row) => sum(activities.map((id) => row.hours[id] ?? 0)));
  const longest = Math.max(followed ? 0 : 24, ...totals);
  return html`<table class=${followed ? "" : "all"}>
    <tr class="muted small">
      <th scope="col">${headings[0]}</th><th scope="col" class="hours">${headings[1]}</th>
      <th scope="col" class="last">${headings[2]}</th>
    </tr>
    ${rows.map((row, index) => {
      const total = totals[index] ? [duration(totals[index] * HOUR)] : [];
      const notes = followed ? total : row.notes;
      return html`<tr>
        <th scope="row" class="small figure">${row.name}</th>
        <td><div class="bar">${activities.map((id) => segment(home, id, row.hours[id], longest))}</div></td>
        <td class="last muted small figure">${notes.length ? notes.map((note) => html`<div>${note}</div>`) : "–"}</td>
      </tr>`;
    })}
  </table>`;
}

function segment(home: Home, id: string, hours: number | undefined, longest: number) {
  if (!hours) return nothing;
  const { colour, glyph, name } = home.activity(id);
  const text = `${name}, ${duration(hours * HOUR)}`;
  return html`<span class="segment" role="img" aria-label=${text} title=${text}
    style="--colour:${colour};width:${(100 * hours) / longest}%">${glyph}<b class="small figure">${decimal(hours)}</b></span>`;
}

export const barStyles = css`
  table { width: 100%; border-spacing: 0 4px; }
  th, td { padding: 0; font-weight: 400; text-align: start; white-space: nowrap; }
  th:first-child { padding-inline-end: 12px; }
  .hours { width: 100%; }
  .last { padding-inline-start: 12px; text-align: end; }
  .bar { display: flex; height: 26px; overflow: hidden; border-radius: 6px; background: var(--faint); }
  .segment { box-shadow: inset -1px 0 color-mix(in srgb, var(--surface) 60%, transparent); }
  table:not(.all) .segment b { display: none; }
  @container (max-width: 46px) { .segment b { display: none; } }
  @media (max-width: 600px) { .all .last { display: none; } }
`;
