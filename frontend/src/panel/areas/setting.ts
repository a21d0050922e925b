import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Setting } from "../../data/areas";
import { translator } from "../../i18n/translate";
import strings from "../../strings/areas.json";

const t = translator(strings);

/** A drop-down for something that is guessed until the user chooses. The guess's value is empty. */
export function settingSelect<T extends string>(
  label: string,
  { chosen, guess }: Setting<T>,
  choices: T[],
  nameOf: (choice: T) => string,
  choose: (choice: string) => void,
): TemplateResult {
  const options = [
    ["", t("guessed", { name: nameOf(guess) })],
    ...choices.map((choice) => [choice, nameOf(choice)]),
  ];
  return html`<label class="row">
    <b>${label}</b>
    <select class="grow cut" @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}
