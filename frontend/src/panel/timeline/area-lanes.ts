import { mdiChevronDown, mdiChevronRight } from "@mdi/js";
import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { duration } from "../../data/clock";
import type { Home } from "../../data/home";
import { sum } from "../../data/sum";
import type { AreaDay, Day } from "../../data/types";
import { translator } from "../../i18n/translate";
import strings from "../../strings/timeline.json";
import { icon } from "../../ui/icons";
import { place } from "../../ui/parts";

const t = translator(strings);

/** A bar per bin. The square root keeps a single change in sight beside a busy hour. */
function bars(changes: number[]) {
  return guard(changes, () => {
    const most = Math.max(...changes, 4);
    const path = changes.map((n, bin) =>
      n ? `M${bin + 0.15} 1v${-Math.sqrt(n / most).toFixed(2)}h.7V1z` : "",
    );
    return html`<svg class="bars" viewBox="0 0 ${changes.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${path.join("")}></path>
    </svg>`;
  });
}

function entityLanes({ entities }: AreaDay) {
  if (!entities.length) {
    return html`<div class="title"></div><div class="lane"><span class="hint muted small">${t("noChange")}</span></div>`;
  }
  return entities.map(
    ({
      name,
      changes,
    }) => html`<div class="title entity muted small" title=${name}><span>${name}</span></div>
      <div class="lane" role="img" aria-label="${name}: ${t("changes", { count: sum(changes) })}">${bars(changes)}</div>`,
  );
}

/** For each area, when its gate was open and its sensors changed. One can be opened out. */
export function areaLanes(
  home: Home,
  day: Day,
  expanded: string | undefined,
  toggle: (id: string) => void,
) {
  return home.status.areas.map(({ id, name }) => {
    const area = day.areas.find((one) => one.id === id);
    if (!area) return nothing;
    const open = sum(area.open.map(({ start, end }) => end - start));
    const summary = `${open ? t("openFor", { duration: duration(open) }) : t("neverOpen")}, ${t("changes", { count: sum(area.changes) })}`;
    return html`<div class="title">
        <button class="area" title=${name} aria-expanded=${id === expanded} @click=${() => toggle(id)}>
          ${icon(id === expanded ? mdiChevronDown : mdiChevronRight)}<span>${name}</span>
        </button>
      </div>
      <div class="lane" role="img" aria-label="${name}: ${summary}">
        ${guard([area, home.clock], () =>
          area.open.map(
            (span) =>
              html`<span class="open" style=${place(span, day)} title=${t("openDuring", { span: home.clock.span(span) })}></span>`,
          ),
        )}
        ${bars(area.changes)}
      </div>
      ${id === expanded ? entityLanes(area) : nothing}`;
  });
}

export const areaLaneStyles = css`
  .area {
    --icon: 16px;
    justify-content: start; gap: 2px; width: 100%; min-height: 32px; padding: 0; border-radius: 4px;
    color: inherit; font-size: 13px; font-weight: 400; outline-offset: -2px;
  }
  .entity { padding-inline-start: 18px; }
  .area span, .entity span {
    max-height: 2.3em; overflow: hidden; text-overflow: ellipsis; line-height: 1.15; text-align: start;
  }
  .open {
    background: color-mix(in srgb, var(--primary-color) 24%, transparent);
    border-top: 2px solid var(--primary-color);
  }
  .lane .open { position: absolute; top: 4px; bottom: 0; }
  .bars {
    position: absolute; bottom: 0; width: 100%; height: 20px; pointer-events: none;
    fill: var(--secondary-text-color);
  }
  .legend { gap: 4px 16px; margin-top: 12px; }
  .legend i { display: inline-block; width: 14px; height: 12px; margin-inline-end: 6px; vertical-align: -1px; }
  .legend .busy { background: repeating-linear-gradient(90deg, currentColor 0 2px, transparent 2px 4px); }
  .tip { flex: 1 1 260px; text-align: end; }
  @media (max-width: 600px) {
    .area { font-size: 12px; }
    .entity { padding-inline-start: 4px; font-size: 11px; }
    .tip { text-align: start; }
  }
`;
