/** Small pieces that several views draw. */

import { mdiCheck } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Home } from "../data/home";
import type { Area, Named, Span } from "../data/types";
import { common } from "../i18n/common";
import { areaIcon, icon } from "./icons";

/** The CSS that puts a span in its place along a lane that shows `whole`. */
export function place(span: Span, whole: Span): string {
  const at = (time: number) =>
    100 * Math.min(Math.max((time - whole.start) / (whole.end - whole.start), 0), 1);
  return `left:${at(span.start)}%;width:${at(span.end) - at(span.start)}%`;
}

/** A bar that repeats a figure written beside it. */
export function meter(share: number, colour = "var(--primary-color)"): TemplateResult {
  return html`<span class="meter" aria-hidden="true" style="--colour:${colour}">
    <span style="width:${100 * share}%"></span>
  </span>`;
}

export function areaTags(areas: Area[]): TemplateResult[] {
  return areas.map(
    (area) => html`<span class="tag">${areaIcon(area)}<span>${area.name}</span></span>`,
  );
}

export function choices(
  label: string,
  options: Named[],
  chosen: string,
  choose: (id: string) => void,
) {
  if (options.length < 2) return nothing;
  return html`<div class="wrap" role="group" aria-label=${label}>
    ${options.map(
      ({
        id,
        name,
      }) => html`<button class="chip" aria-pressed=${id === chosen} @click=${() => choose(id)}>
        ${id === chosen ? icon(mdiCheck) : nothing}<span>${name}</span>
      </button>`,
    )}
  </div>`;
}

/** Says that a label for the household is one for all its residents. */
export function householdHint(home: Home, resident: string) {
  return home.isEveryone(resident)
    ? html`<p class="muted small">${common("countsForAll")}</p>`
    : nothing;
}

export function activityPicker(
  home: Home,
  choose: (id: string) => void,
  chosen?: string,
  without: string[] = [],
) {
  const offered = home.status.activities.filter(({ id }) => !without.includes(id));
  return html`<div class="picker" role="group" aria-label=${common("activity")}>
    ${offered.map(({ id }) => {
      const { colour, glyph, name } = home.activity(id);
      return html`<button style="--colour:${colour}" aria-pressed=${id === chosen} @click=${() => choose(id)}>
        ${glyph}<span>${name}</span>
      </button>`;
    })}
  </div>`;
}
