import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { fire, messageOf } from "../../data/hass";
import { type Caution, cautionToSave, STEPS, type Step, type Tried } from "../../data/preview";
import { translator } from "../../i18n/translate";
import strings from "../../strings/caution.json";
import { problem } from "../../ui/states";
import { Page } from "../page";
import { page } from "../styles";

const t = translator(strings);

/** The slider from quick to careful. Anyone may move it, and an administrator may save it. */
@customElement("home-activity-caution")
export class CautionCard extends Page {
  @property({ attribute: false }) tried!: Tried;
  /** Where the user has put the slider, which the week may have yet to follow. */
  @property({ attribute: false }) step?: Step;
  @state() private error?: string;

  private async save(everywhere: boolean): Promise<void> {
    this.error = undefined;
    try {
      await this.home.api.change("set_caution", cautionToSave(this.tried, everywhere));
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  protected override render() {
    const { caution } = this.tried;
    if (!caution) return nothing;
    const { setting, saved, usual } = caution;
    const step = this.step ?? saved;
    const move = (event: Event) =>
      fire(this, "caution-chosen", STEPS[(event.target as HTMLInputElement).valueAsNumber]);
    return html`<section class="card stack tight">
      <div class="row between"><h2>${t("title")}</h2><b>${t(step)}</b></div>
      <input type="range" min="0" max=${STEPS.length - 1} .value=${live(`${STEPS.indexOf(step)}`)}
        aria-label=${t("title")} aria-valuetext=${t(step)} @input=${move}>
      <div class="row between muted small" aria-hidden="true"><span>${t("quick")}</span><span>${t("careful")}</span></div>
      <p class="muted small">${t(setting)}</p>
      <p class="small" role="status">
        ${saved === usual ? t("saved", { step: t(saved) }) : t("savedHere", { step: t(saved), usual: t(usual) })}
      </p>
      ${this.home.status.is_admin && caution.step !== saved ? this.buttons(caution) : nothing}
      ${problem(this.error)}
    </section>`;
  }

  private buttons({ setting }: Caution) {
    const button = (text: string, everywhere: boolean) =>
      html`<button class="tonal" @click=${() => this.save(everywhere)}>${text}</button>`;
    return html`<div class="wrap">
      ${setting === "rooms" ? [button(t("saveHere"), false), button(t("saveEverywhere"), true)] : button(t("save"), false)}
    </div>`;
  }

  static override styles = [
    page,
    css`input { width: 100%; height: 32px; margin: 0; accent-color: var(--primary-color); }`,
  ];
}
