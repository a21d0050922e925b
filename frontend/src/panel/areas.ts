import { Task } from "@lit/task";
import { mdiAlertOutline, mdiFloorPlan } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Area, Gate, Gates } from "../data/types";
import { percent } from "../i18n/format";
import { translator } from "../i18n/translate";
import strings from "../strings/areas.json";
import { tag } from "../ui/activities";
import { areaIcon, icon } from "../ui/icons";
import { meter } from "../ui/parts";
import { empty } from "../ui/states";
import { Page } from "./page";
import { page } from "./styles";

const t = translator(strings);

const SHOWN = 6;

/** What each area's gate lets through, and which of its entities count. */
@customElement("home-activity-areas")
export class Areas extends Page {
  private readonly gates = new Task(this, {
    task: ([api]) => api.gates(),
    args: () => [this.home.api, this.home.status.model_revision] as const,
  });

  protected override render() {
    if (this.home.status.areas.length)
      return this.loaded(this.gates, (gates) => this.content(gates));
    const text = t("noAreasHint");
    return html`<div class="card">${empty(mdiFloorPlan, t("noAreas"), text)}</div>`;
  }

  private content({ reduction, gates }: Gates) {
    return html`<div class="stack">
      <section class="card row intro">
        <div><div class="big figure">${percent(reduction)}</div><div class="muted small">${t("heldBackShare")}</div></div>
        <p class="grow">
          ${t("intro")}
          <span class="muted">${t("introWhy")}</span>
        </p>
      </section>
      <div class="columns">
        ${this.home.status.areas.map((area) => {
          const gate = gates.find(({ id }) => id === area.id);
          return gate ? this.area(area, gate) : nothing;
        })}
      </div>
    </div>`;
  }

  private area(area: Area, gate: Gate) {
    const open = this.home.status.forwarded.includes(area.id);
    const [first, rest] = [gate.entities.slice(0, SHOWN), gate.entities.slice(SHOWN)];
    return html`<section class="card stack" aria-label=${area.name}>
      <div class="row ${open ? "" : "closed"}">
        <span class="badge">${areaIcon(area)}</span>
        <h2 class="grow">${area.name}</h2>
        <span class="tag"><span>${open ? t("open") : t("closed")}</span></span>
      </div>
      ${
        gate.held_back === null
          ? html`<p class="muted">${t("noGate")}</p>`
          : html`<div class="stack tight">
              <div class="row between"><h3>${t("heldBack")}</h3><span class="figure">${t("ofTheTime", { percent: percent(gate.held_back) })}</span></div>
              ${meter(gate.held_back)}
            </div>
            <div class="stack tight">
              <h3>${t("opensFor")}</h3>
              <div class="wrap">
                ${gate.opened_by.map((id) => tag(this.home.activity(id)))}
                ${gate.opened_by.length ? nothing : html`<span class="muted">${t("noActivity")}</span>`}
              </div>
            </div>`
      }
      ${
        first.length
          ? html`<div>
              <h3>${t("matters")}</h3>${this.entities(first)}
              ${rest.length ? html`<details><summary>${t("more", { count: rest.length })}</summary>${this.entities(rest)}</details>` : nothing}
            </div>`
          : nothing
      }
      ${
        gate.ignored.length
          ? html`<details ?open=${gate.ignored.length <= 3}>
              <summary class="heading">${t("ignored", { count: gate.ignored.length })}</summary>
              <ul>${gate.ignored.map(
                ({ name, entity_id, reason }) => html`<li title=${entity_id}>
                  <p>${name}</p><p class="muted small">${t(reason)}</p>
                </li>`,
              )}</ul>
            </details>`
          : nothing
      }
    </section>`;
  }

  private entities(entities: Gate["entities"]) {
    return html`<ul>${entities.map(
      ({ name, entity_id, importance, ailment }) => html`<li class="row" title=${entity_id}>
        <div class="grow">
          <p>${name}</p>
          ${ailment ? html`<p class="ailment tinted small">${icon(mdiAlertOutline)}${t(ailment)}</p>` : nothing}
        </div>
        ${meter(importance)}<span class="share muted small figure">${percent(importance)}</span>
      </li>`,
    )}</ul>`;
  }

  static override styles = [
    page,
    css`
      .intro { gap: 20px; }
      .closed { --colour: var(--secondary-text-color); }
      li { margin-top: 6px; }
      li .meter { flex: none; width: 80px; }
      .share { width: 30px; text-align: end; }
      .heading { padding: 0; color: inherit; font-weight: 500; }
      .ailment { --colour: var(--warning-color); --icon: 14px; display: flex; align-items: center; gap: 4px; }
    `,
  ];
}
