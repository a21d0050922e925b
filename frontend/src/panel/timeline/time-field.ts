import { css, html, LitElement } from "lit";
import { customElement, property, queryAll } from "lit/decorators.js";
import type { Clock } from "../../data/clock";
import { translator } from "../../i18n/translate";
import strings from "../../strings/labelling.json";
import { controls } from "../../ui/control-styles";
import { base } from "../../ui/styles";

const t = translator(strings);

/** What was typed: a moment, or why it is none. */
export type Entered = { time: number } | { error: string };

/** A date and a time in the profile's zone. It fires `entered`, and never rewrites what is typed. */
@customElement("home-activity-time-field")
export class TimeField extends LitElement {
  @property({ attribute: false }) clock!: Clock;
  @property() label = "";
  /** The moment shown at first. */
  @property({ attribute: false }) time = 0;
  @queryAll("input") private inputs!: NodeListOf<HTMLInputElement>;
  private initial = 0;

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.initial = this.time;
  }

  private read(): Entered {
    const inputs = [...this.inputs];
    if (!inputs.every((input) => input.validity.valid)) return { error: t("incomplete") };
    if (inputs.every((input) => input.value === input.defaultValue)) return { time: this.initial };
    const [date = "", reading = ""] = inputs.map((input) => input.value);
    const time = this.clock.moment(date, reading, this.initial);
    return time === undefined ? { error: t("skippedTime") } : { time };
  }

  protected override render() {
    const { clock, initial, label: edge } = this;
    const entered = () => this.dispatchEvent(new CustomEvent("entered", { detail: this.read() }));
    return html`<div class="muted small">${edge}</div>
      <div class="wrap" @input=${entered}>
        <input type="date" required min="2000-01-01" max="2099-12-31" aria-label=${t("dateOf", { edge })} value=${clock.date(initial)} />
        <input type="time" required aria-label=${t("timeOf", { edge })} value=${clock.reading(initial)} />
      </div>`;
  }

  static override styles = [base, controls, css`input { flex: 1 1 120px; min-width: 0; }`];
}
