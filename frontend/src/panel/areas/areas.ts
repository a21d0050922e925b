import { Task } from "@lit/task";
import { mdiFloorPlan, mdiInformationOutline, mdiPencilOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { type Gate, type Gates, type Kind, kindsOf } from "../../data/areas";
import { messageOf } from "../../data/hass";
import { list, percent } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import kinds from "../../strings/area-kinds.json";
import strings from "../../strings/areas.json";
import { tag } from "../../ui/activities";
import { areaIcon, icon, iconButton } from "../../ui/icons";
import { meter } from "../../ui/parts";
import { empty } from "../../ui/states";
import { Page } from "../page";
import { page } from "../styles";
import "./coverage";
import "./entity-dialog";
import "./entity-list";
import "./kinds-dialog";

const t = translator(strings);
const kindName = translator(kinds);

const SHOWN = 6;
const SHOWN_IGNORED = 3;
const PEOPLE = "_people";

/** Each area's kinds, what its gate lets through, and which of its entities count. */
@customElement("home-activity-areas")
export class Areas extends Page {
  /** The key of the entity whose dialog is open. */
  @state() private opened?: string;
  /** The id of the area whose kinds are being ticked. */
  @state() private ticking?: string;
  /** Why the last change failed, and the area or entity that it was for. */
  @state() private failed?: { subject: string; message: string };
  private underWay?: string;

  private readonly gates = new Task(this, {
    task: ([api]) => api.send<Gates>("gates"),
    args: () => [this.home.api, this.home.status.model_revision] as const,
  });

  protected override render() {
    return this.loaded(this.gates, (gates) => this.content(gates));
  }

  private async change(subject: string, command: string, fields: object): Promise<void> {
    // Until the page is up to date, its buttons still offer the change that was just made.
    const key = JSON.stringify([command, fields]);
    if (this.underWay === key) return;
    [this.underWay, this.failed] = [key, undefined];
    try {
      await this.home.api.change(command, fields);
    } catch (error) {
      this.failed = { subject, message: messageOf(error) };
    }
    await this.gates.run();
    await this.gates.taskComplete.catch(() => {});
    this.underWay = undefined;
  }

  private errorOf(subject: string): string | undefined {
    return this.failed?.subject === subject ? this.failed.message : undefined;
  }

  private content({ reduction, gates, kinds, over_limit }: Gates) {
    return html`<div class="stack">
      ${
        this.home.status.areas.length
          ? html`<home-activity-coverage .home=${this.home}></home-activity-coverage>
            <section class="card row intro">
              <div><div class="big figure">${percent(reduction)}</div><div class="muted small">${t("heldBackShare")}</div></div>
              <p class="grow">
                ${t("intro")}
                <span class="muted">${t("introWhy")}</span>
              </p>
            </section>`
          : html`<div class="card">${empty(mdiFloorPlan, t("noAreas"), t("noAreasHint"))}</div>`
      }
      ${over_limit ? html`<p class="note">${icon(mdiInformationOutline)}${t("overLimit", { count: over_limit })}</p>` : nothing}
      <div class="columns" @entity-chosen=${({ detail }: CustomEvent<string>) => (this.opened = detail)}>
        ${repeat(
          gates,
          ({ id }) => id,
          (gate) => this.area(gate),
        )}
      </div>
      ${this.dialog(gates)}
      ${this.kindsDialog(gates, kinds)}
    </div>`;
  }

  private dialog(gates: Gate[]) {
    const row = gates
      .flatMap(({ entities, ignored }) => [...entities, ...ignored])
      .find(({ key }) => key === this.opened);
    if (!row) return nothing;
    const entity = row.key;
    return html`<home-activity-entity-dialog .row=${row} .error=${this.errorOf(entity)}
      @role-chosen=${({ detail }: CustomEvent<string>) => this.change(entity, "set_role", { entity, role: detail })}
      @watched-chosen=${({ detail }: CustomEvent<boolean>) => this.change(entity, "set_watched", { entity, watched: detail })}
      @closed=${() => (this.opened = this.failed = undefined)}></home-activity-entity-dialog>`;
  }

  private kindsDialog(gates: Gate[], choices: Kind[]) {
    const gate = gates.find(({ id }) => id === this.ticking);
    if (!gate?.kind) return nothing;
    const area = gate.id;
    const save = async ({ detail: kind }: CustomEvent<string>) => {
      await this.change(area, "set_kind", { area, kind });
      if (!this.errorOf(area) && this.ticking === area) this.ticking = undefined;
    };
    return html`<home-activity-kinds-dialog .name=${gate.name} .setting=${gate.kind} .choices=${choices}
      .error=${this.errorOf(area)} @kinds-chosen=${save}
      @closed=${() => (this.ticking = this.failed = undefined)}></home-activity-kinds-dialog>`;
  }

  private area(gate: Gate) {
    const { status } = this.home;
    const watched = status.areas.find(({ id }) => id === gate.id);
    const open = status.forwarded.includes(gate.id);
    const name = gate.id === PEOPLE ? t("people") : gate.name || t("noArea");
    const kind = (gate.kind ? kindsOf(gate.kind)[0] : watched?.kind) ?? "";
    const { entities, ignored } = gate;
    return html`<section class="card stack" aria-label=${name}>
      <div class="row ${open ? "" : "closed"}">
        <span class="badge">${areaIcon({ id: gate.id, name, kind })}</span>
        <h2 class="grow">${name}</h2>
        ${gate.id ? html`<span class="tag"><span>${t(open ? "open" : watched ? "closed" : "notWatched")}</span></span>` : nothing}
      </div>
      ${this.kinds(gate)}
      ${watched ? this.gate(gate) : nothing}
      ${
        entities.length
          ? html`<div>
              <h3>${t("matters")}</h3>
              <home-activity-entity-list .rows=${entities.slice(0, SHOWN)} ?editable=${status.is_admin}></home-activity-entity-list>
              <home-activity-entity-list .rows=${entities.slice(SHOWN)} ?editable=${status.is_admin}
                .summary=${t("more", { count: entities.length - SHOWN })}></home-activity-entity-list>
            </div>`
          : nothing
      }
      ${
        ignored.length
          ? html`<home-activity-entity-list .rows=${ignored} ?editable=${status.is_admin} heading
              .summary=${t("ignored", { count: ignored.length })} ?open=${ignored.length <= SHOWN_IGNORED}></home-activity-entity-list>`
          : nothing
      }
    </section>`;
  }

  private kinds({ id, name, kind }: Gate) {
    if (!kind) return nothing;
    const names = list(kindsOf(kind).map((one) => kindName(one)));
    return html`<div class="row kinds" role="group" aria-label=${t("kind")}>
      <h3>${t("kind")}</h3>
      <p class="grow">${kind.chosen ? names : t("guessed", { name: names })}</p>
      ${this.home.status.is_admin ? iconButton(mdiPencilOutline, t("changeKinds", { name }), () => (this.ticking = id)) : nothing}
    </div>`;
  }

  private gate({ held_back, opened_by }: Gate) {
    if (held_back === null) return html`<p class="muted">${t("noGate")}</p>`;
    return html`<div class="stack tight">
        <div class="row between"><h3>${t("heldBack")}</h3><span class="figure">${t("ofTheTime", { percent: percent(held_back) })}</span></div>
        ${meter(held_back)}
      </div>
      <div class="stack tight">
        <h3>${t("opensFor")}</h3>
        <div class="wrap">
          ${opened_by.map((id) => tag(this.home.activity(id)))}
          ${opened_by.length ? nothing : html`<span class="muted">${t("noActivity")}</span>`}
        </div>
      </div>`;
  }

  static override styles = [
    page,
    css`
      .intro { gap: 20px; }
      .kinds p { text-align: end; }
      .kinds .round { --icon: 18px; margin: -8px -10px; color: var(--secondary-text-color); }
      .closed { --colour: var(--secondary-text-color); }
    `,
  ];
}
