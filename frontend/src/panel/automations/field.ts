import { css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Named } from "../../data/types";

/** A drop-down under its label. */
export function field(
  label: string,
  options: Named[],
  chosen: string | undefined,
  choose: (id: string) => void,
): TemplateResult {
  return html`<label class="field">
    <span class="muted small">${label}</span>
    <select class="cut" @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${options.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

export const fieldStyles = css`
  .fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 8px 12px; }
  .field { display: flex; flex-direction: column; justify-content: end; gap: 2px; min-width: 0; }
`;
