import {
  mdiBagSuitcaseOutline,
  mdiHomeExportOutline,
  mdiHomeOutline,
  mdiWeatherNight,
} from "@mdi/js";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { duration, now } from "../data/clock";
import { type Hass, messageOf } from "../data/hass";
import type { Home } from "../data/home";
import { HOUSEHOLD, type Mode } from "../data/types";
import { translator } from "../i18n/translate";
import cardStrings from "../strings/card.json";
import strings from "../strings/mode.json";
import { controls } from "../ui/control-styles";
import "../ui/dialog";
import { icon } from "../ui/icons";
import { problem } from "../ui/states";
import { base } from "../ui/styles";

const t = translator(strings);
const card = translator(cardStrings);

type Name = Mode["mode"];

const ICONS: Record<Name, string> = {
  home: mdiHomeOutline,
  night: mdiWeatherNight,
  away: mdiHomeExportOutline,
  holiday: mdiBagSuitcaseOutline,
};

/** The home's mode. Whoever may label the household can correct it, and hand it back. */
@customElement("home-activity-mode")
export class ModeRow extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) mode!: Mode;
  @property({ attribute: false }) localize!: Hass["localize"];
  @state() private choosing = false;
  @state() private error?: string;

  private name(mode: Name): string {
    return this.localize(`component.home_activity.entity.sensor.mode.state.${mode}`) || mode;
  }

  private choose(choosing: boolean): void {
    [this.choosing, this.error] = [choosing, undefined];
  }

  private async set(mode: Name | null): Promise<void> {
    try {
      await this.home.api.setMode(mode);
      this.choose(false);
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  protected override render() {
    const { mode, since, told } = this.mode;
    const editable = this.home.person(HOUSEHOLD).can_label;
    const held = duration(now() - since);
    return html`<div class="wrap line tinted">
        ${icon(ICONS[mode])}
        <p>
          <b>${t("modeIs", { mode: this.name(mode) })}</b>
          <span class="muted small">${told ? `${card("told")} · ${held}` : held}</span>
        </p>
        <div class="wrap verbs">
          ${editable ? html`<button aria-label=${t("changeMode")} @click=${() => this.choose(true)}>${t("change")}</button>` : nothing}
          ${editable && told ? html`<button aria-label="${card("automatic")}: ${t("mode")}" @click=${() => this.set(null)}>${card("automatic")}</button>` : nothing}
        </div>
      </div>
      ${this.choosing ? this.dialog() : problem(this.error)}`;
  }

  private dialog() {
    const choice = (
      mode: Name,
    ) => html`<button aria-pressed=${mode === this.mode.mode} @click=${() => this.set(mode)}>
      ${icon(ICONS[mode])}<span>${this.name(mode)}</span>
    </button>`;
    return html`<home-activity-dialog heading=${t("changeMode")} @closed=${() => this.choose(false)}>
      <div class="stack">
        ${problem(this.error)}
        <div class="picker" role="group" aria-label=${t("mode")}>${(Object.keys(ICONS) as Name[]).map(choice)}</div>
        <p class="muted small">${t("hint")}</p>
      </div>
    </home-activity-dialog>`;
  }

  static override styles = [
    base,
    controls,
    css`
      .line { gap: 0 8px; min-height: 40px; padding-inline: 12px 8px; border-radius: 10px; background: var(--faint); }
      .line p { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 8px; flex: 1 1 auto; padding-block: 6px; }
      .verbs { gap: 0; margin-inline: -8px; }
      .verbs button { padding: 0 8px; }
      .picker { grid-template-columns: 1fr 1fr; }
      @container (max-width: 220px) { .line > .icon { display: none; } .line { padding-inline: 8px; } }
    `,
  ];
}
