import { html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { EntityRow } from "../../data/areas";
import { fire } from "../../data/hass";
import { translator } from "../../i18n/translate";
import strings from "../../strings/areas.json";
import reasons from "../../strings/entity-reasons.json";
import roles from "../../strings/entity-roles.json";
import "../../ui/dialog";
import { problem } from "../../ui/states";
import { page } from "../styles";
import { settingSelect } from "./setting";

const t = translator(strings);
const reasonText = translator(reasons);
const roleName = translator(roles);

/** Where an admin corrects an entity's role, leaves it out, or takes it in. */
@customElement("home-activity-entity-dialog")
export class EntityDialog extends LitElement {
  @property({ attribute: false }) row!: EntityRow;
  @property({ attribute: false }) error?: string;

  protected override render() {
    const { name, entity_id, role, reason, can_take, can_leave } = this.row;
    const choose = (choice: string) => fire(this, "role-chosen", choice);
    return html`<home-activity-dialog .heading=${name} .subheading=${entity_id} @closed=${() => fire(this, "closed")}>
      <div class="stack">
        ${reason ? html`<p>${reasonText(reason)}</p>` : nothing}
        ${
          role?.choices.length
            ? html`${settingSelect(t("role"), role, role.choices, roleName, choose)}
              <p class="muted">${t("roleHint")}</p>`
            : nothing
        }
        ${problem(this.error)}
        ${
          can_take || can_leave
            ? html`<button class="tonal" @click=${() => fire(this, "watched-chosen", Boolean(can_take))}>
                ${t(can_take ? "take" : "leave")}
              </button>`
            : nothing
        }
      </div>
    </home-activity-dialog>`;
  }

  static override styles = page;
}
