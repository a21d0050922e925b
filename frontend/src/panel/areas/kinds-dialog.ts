import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { type Kind, kindsOf, type Setting } from "../../data/areas";
import { fire } from "../../data/hass";
import { translator } from "../../i18n/translate";
import kinds from "../../strings/area-kinds.json";
import strings from "../../strings/areas.json";
import "../../ui/dialog";
import { problem } from "../../ui/states";
import { page } from "../styles";

const t = translator(strings);
const kindName = translator(kinds);

/** A room with a use is neither of these. */
const ALONE: Kind[] = ["outdoor", "other"];

/** Where an admin ticks what a room is used for. */
@customElement("home-activity-kinds-dialog")
export class KindsDialog extends LitElement {
  @property() name = "";
  @property({ attribute: false }) setting!: Setting<string>;
  @property({ attribute: false }) choices: Kind[] = [];
  @property({ attribute: false }) error?: string;
  /** The ticks in the order in which they were made, once one has changed. */
  @state() private edited?: Kind[];

  private get ticked(): Kind[] {
    return this.edited ?? kindsOf(this.setting);
  }

  private toggle(kind: Kind): void {
    const { ticked } = this;
    if (ticked.includes(kind)) this.edited = ticked.filter((one) => one !== kind);
    else if (ALONE.includes(kind)) this.edited = [kind];
    else this.edited = [...ticked.filter((one) => !ALONE.includes(one)), kind];
  }

  protected override render() {
    const { ticked } = this;
    const choose = (choice: Kind[]) => fire(this, "kinds-chosen", choice.join("|"));
    return html`<home-activity-dialog .heading=${this.name} .subheading=${t("kindsHint")} @closed=${() => fire(this, "closed")}>
      <div class="stack">
        <div class="ticks" role="group" aria-label=${t("kind")}>
          ${this.choices.map(
            (kind) => html`<label class="row">
              <input type="checkbox" .checked=${live(ticked.includes(kind))} @change=${() => this.toggle(kind)}>
              ${kindName(kind)}
            </label>`,
          )}
        </div>
        ${problem(this.error)}
      </div>
      <div slot="actions" class="wrap actions">
        ${this.setting.chosen ? html`<button @click=${() => choose([])}>${t("guessAgain")}</button>` : nothing}
        <button class="filled" ?disabled=${!ticked.length} @click=${() => choose(ticked)}>${t("save")}</button>
      </div>
    </home-activity-dialog>`;
  }

  static override styles = [
    page,
    css`
      .ticks { display: grid; grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); column-gap: 8px; }
      label { min-height: 44px; cursor: pointer; }
      input { flex: none; width: 20px; height: 20px; margin: 0; accent-color: var(--primary-color); }
      .actions { justify-content: end; }
    `,
  ];
}
