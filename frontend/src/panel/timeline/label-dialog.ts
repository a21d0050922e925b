import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { duration, HOUR, MINUTE } from "../../data/clock";
import type { Home } from "../../data/home";
import "../../ui/dialog";
import { translator } from "../../i18n/translate";
import strings from "../../strings/labelling.json";
import { activityPicker } from "../../ui/parts";
import { problem } from "../../ui/states";
import { page } from "../styles";
import type { Editor } from "./editor";

const t = translator(strings);

type Edge = "start" | "end";

const HOURS_AROUND = 24;

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Sets a label's times and activity. Tapping an activity saves it. */
@customElement("home-activity-label-dialog")
export class LabelDialog extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) draft!: NonNullable<Editor["draft"]>;
  private saving = false;

  private async save(activity: string): Promise<void> {
    const { draft, editor } = this;
    if (this.saving || draft.start >= draft.end) return;
    this.saving = true;
    await (draft.question
      ? editor.answer(draft.question, activity)
      : editor.save({ ...draft, activity }));
    this.saving = false;
  }

  protected override render() {
    const { home, editor, draft } = this;
    const { id, activity, question, start, end } = draft;
    const length = start < end ? ` · ${duration(end - start)}` : "";
    return html`<home-activity-dialog
      heading=${id ? t("editLabel") : t("whatHappened")}
      subheading=${home.who(draft.resident) + length}
      @closed=${() => editor.open()}
    >
      <div class="stack">
        ${
          question
            ? html`<p>${home.clock.dayOf(start)}, ${home.clock.span(draft)}</p>`
            : html`<div class="times">${this.field("start", t("start"))}${this.field("end", t("end"))}</div>`
        }
        ${problem(start < end ? draft.error : t("endBeforeStart"))}
        ${activityPicker(home, (chosen) => this.save(chosen), activity)}
      </div>
      ${
        activity
          ? html`<div slot="actions" class="row between">
              ${id ? html`<button class="danger" @click=${() => editor.delete(id)}>${t("delete")}</button>` : html`<span></span>`}
              <button class="filled" ?disabled=${start >= end} @click=${() => this.save(activity)}>${id ? t("save") : t("confirm")}</button>
            </div>`
          : nothing
      }
    </home-activity-dialog>`;
  }

  /**
   * The browser's own time field follows neither the profile's clock format nor its zone. A list of
   * real hours does, and also tells apart the hour that comes twice when the clocks go back.
   */
  private field(edge: Edge, title: string) {
    const { clock } = this.home;
    const time = this.draft[edge];
    const minute = clock.minute(time);
    const hour = (Math.floor(time / MINUTE) - minute) * MINUTE;
    const hours = range(2 * HOURS_AROUND + 1).map((index) => hour + (index - HOURS_AROUND) * HOUR);
    const days = [...new Set(hours.map((one) => clock.dayOf(one)))];
    const set = (to: number) => this.editor.open({ ...this.draft, [edge]: to, error: undefined });
    const chosen = (event: Event) => Number((event.target as HTMLSelectElement).value);
    const option = (one: number) =>
      html`<option value=${one} .selected=${live(one === hour)}>${clock.hourAlone(one)}</option>`;
    return html`<div>
      <div class="muted small">${title} · ${clock.dayOf(time)}</div>
      <div class="row field">
        <select aria-label=${t("hourOf", { edge: title })} @change=${(event: Event) => set(chosen(event) + minute * MINUTE)}>
          ${repeat(
            days,
            (day) => day,
            (day) => html`<optgroup label=${day}>
              ${repeat(
                hours.filter((one) => clock.dayOf(one) === day),
                (one) => one,
                option,
              )}
            </optgroup>`,
          )}
        </select>
        <select aria-label=${t("minuteOf", { edge: title })} @change=${(event: Event) => set(hour + chosen(event) * MINUTE)}>
          ${range(60).map(
            (one) =>
              html`<option value=${one} .selected=${live(one === minute)}>:${`${one}`.padStart(2, "0")}</option>`,
          )}
        </select>
      </div>
    </div>`;
  }

  static override styles = [
    page,
    css`
      .times { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .field { gap: 4px; margin-top: 2px; }
      select { flex: 1; width: 0; }
      select:first-child { flex: 1.3; }
    `,
  ];
}
