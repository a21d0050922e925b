import { mdiAlertOutline, mdiPencilOutline } from "@mdi/js";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { EntityRow } from "../../data/areas";
import { fire } from "../../data/hass";
import { percent } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/areas.json";
import reasons from "../../strings/entity-reasons.json";
import roles from "../../strings/entity-roles.json";
import { icon, iconButton } from "../../ui/icons";
import { meter } from "../../ui/parts";
import { page } from "../styles";

const t = translator(strings);
const reasonText = translator(reasons);
const roleName = translator(roles);

/** Entities with their roles. With a `summary` it folds, and draws nothing until it is opened. */
@customElement("home-activity-entity-list")
export class EntityList extends LitElement {
  @property({ attribute: false }) rows: EntityRow[] = [];
  @property() summary = "";
  @property({ type: Boolean }) open = false;
  @property({ type: Boolean }) editable = false;

  protected override render() {
    if (!this.rows.length) return nothing;
    if (!this.summary) return this.list();
    return html`<details ?open=${this.open} @toggle=${this.toggled}>
      <summary>${this.summary}</summary>${this.open ? this.list() : nothing}
    </details>`;
  }

  private toggled(event: Event): void {
    this.open = (event.target as HTMLDetailsElement).open;
  }

  private list() {
    return html`<ul>${repeat(
      this.rows,
      ({ key }) => key,
      (row) => this.line(row),
    )}</ul>`;
  }

  private line(row: EntityRow) {
    const { key, name, entity_id, role, importance, ailment, reason } = row;
    const notes = [
      role && roleName(role.chosen || role.guess),
      row.linked && t("linked"),
      reason && reasonText(reason),
    ];
    const changeable = row.can_take || row.can_leave || role?.choices.length;
    return html`<li class="row" title=${entity_id}>
      <div class="grow">
        <p>${name}</p>
        <p class="muted small">${notes.filter(Boolean).join(" · ")}</p>
        ${ailment ? html`<p class="ailment tinted small">${icon(mdiAlertOutline)}${t(ailment)}</p>` : nothing}
      </div>
      ${
        typeof importance === "number"
          ? html`${meter(importance)}<span class="share muted small figure">${percent(importance)}</span>`
          : nothing
      }
      ${
        this.editable && changeable
          ? iconButton(mdiPencilOutline, t("change", { name }), () =>
              fire(this, "entity-chosen", key),
            )
          : nothing
      }
    </li>`;
  }

  static override styles = [
    page,
    css`
      li.row { gap: 8px; margin-top: 6px; }
      li .meter { flex: none; width: 48px; }
      li .round { --icon: 18px; margin-inline: -6px -10px; color: var(--secondary-text-color); }
      .share { min-width: 30px; text-align: end; }
      :host([heading]) summary { padding: 0; color: inherit; font-weight: 500; }
      .ailment { --colour: var(--warning-color); --icon: 14px; display: flex; align-items: center; gap: 4px; }
    `,
  ];
}
