import { mdiAccountQuestionOutline, mdiChevronRight } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { panelAddress } from "../data/address";
import { duration, now } from "../data/clock";
import { followLink, messageOf } from "../data/hass";
import type { Home } from "../data/home";
import { HOUSEHOLD, type Person } from "../data/types";
import { undoHistory } from "../data/undo-history";
import { common } from "../i18n/common";
import { sure } from "../i18n/format";
import { translator } from "../i18n/translate";
import strings from "../strings/card.json";
import { badge } from "../ui/activities";
import { controls } from "../ui/control-styles";
import { displacedBy } from "../ui/displaced";
import { icon } from "../ui/icons";
import { LiveElement } from "../ui/live-element";
import { activityPicker, householdHint } from "../ui/parts";
import { empty, problem } from "../ui/states";
import { base } from "../ui/styles";
import { type CardConfig, checkConfig, configForm, suggestion } from "./config";
import { doing } from "./doing";
import { where } from "./where";
import "../ui/dialog";
import "./mode";
import "./today";
import "./told";
import "./why";

const t = translator(strings);

@customElement("home-activity-card")
export class Card extends LiveElement {
  @state() private config: CardConfig = {};
  @state() private asking?: { what: "why" | "wrong"; resident: string; error?: string };

  static getConfigForm = configForm;
  static getStubConfig = () => ({});

  setConfig(config: CardConfig): void {
    checkConfig(config);
    this.config = config;
  }

  getCardSize(): number {
    return 4 + (this.home?.residents.length ?? 0);
  }

  getGridOptions() {
    return { columns: 12, min_columns: 6, rows: "auto", min_rows: 2 };
  }

  protected override render() {
    return html`<ha-card>
        ${this.config.title ? html`<h1>${this.config.title}</h1>` : nothing}
        ${this.home ? this.content(this.home) : this.absent()}
      </ha-card>
      ${this.home ? this.dialog(this.home) : nothing}`;
  }

  private content(home: Home) {
    const { entity, show_areas = true, show_today = true } = this.config;
    const { show_mode = true, show_residents = true } = this.config;
    const { people, mode } = home.status;
    const main = entity ? people.find((person) => person.entity_id === entity) : people[0];
    if (!main) {
      const text = t("noSensorHint", { entity: entity ?? "" });
      return empty(mdiAccountQuestionOutline, t("noSensor"), text);
    }
    const rows = [main, ...(show_residents && main.id === HOUSEHOLD ? home.residents : [])];
    return html`<div class="stack content">
      <ul class="stack tight">
        ${repeat(
          rows,
          ({ id }) => id,
          (person) => this.person(home, person, rows),
        )}
      </ul>
      ${
        show_mode && mode && main.id === HOUSEHOLD
          ? html`<home-activity-mode .home=${home} .mode=${mode} .localize=${this.hass?.localize}></home-activity-mode>`
          : nothing
      }
      ${show_areas ? where(home) : nothing}
      ${show_today ? html`<home-activity-today .home=${home} .resident=${main.id}></home-activity-today>` : nothing}
      ${main.can_label ? this.invitation(home, main) : nothing}
    </div>`;
  }

  private person(home: Home, person: Person, rows: Person[]) {
    const look = home.activity(person.activity);
    const ask = (what: "why" | "wrong", text: string) => html`<button
      aria-label="${text} ${person.name}"
      @click=${() => {
        this.asking = { what, resident: person.id };
      }}
    >${text}</button>`;
    return html`<li class="person ${person === rows[0] ? "main" : ""}">
      ${badge(look)}
      <div class="answer">
        <div class="name muted small">${person.name}</div>
        <div class="activity">${doing(home, person.activity, person.area)}</div>
        <div class="muted small">
          ${
            person.activity
              ? `${person.told ? t("told") : sure(person.confidence)} · ${duration(now() - person.since)}`
              : person.waiting
                ? t("waiting")
                : t("blind")
          }
        </div>
      </div>
      <div class="asks">
        ${person.activity ? ask("why", t("why")) : nothing}
        ${person.can_label ? ask("wrong", t("wrong")) : nothing}
      </div>
      ${this.waysOut(home, person, rows)}
    </li>`;
  }

  /** They stand by whomever a word was said of, or if they have no row, by whomever it covers. */
  private waysOut(home: Home, { id, told_of }: Person, rows: Person[]) {
    if (told_of === null || !home.person(told_of).can_label) return nothing;
    if (told_of !== id && rows.some((row) => row.id === told_of && row.told_of === told_of))
      return nothing;
    return html`<home-activity-told .home=${home} .resident=${told_of}></home-activity-told>`;
  }

  private invitation({ status: { questions, taught } }: Home, { id }: Person) {
    if (taught && !questions.length) return nothing;
    return html`<a class="button tonal invitation" href=${panelAddress("/timeline", { resident: id || undefined })} @click=${followLink}>
      <span class="grow">
        ${questions.length ? t("questions", { count: questions.length }) : t("firstGuesses")}
      </span>
      ${icon(mdiChevronRight)}
    </a>`;
  }

  private async correct(home: Home, resident: string, activity: string): Promise<void> {
    const edit = await home.api.correct(resident, activity);
    if (!edit) return;
    undoHistory.add({
      edit: edit.id,
      text: t("corrected", {
        name: home.person(resident).name,
        activity: home.activity(activity).name,
      }),
      correction: { resident, activity, time: now(), displaced: displacedBy(home, edit) },
    });
  }

  private dialog(home: Home) {
    if (!this.asking) return nothing;
    const { what, resident, error } = this.asking;
    const person = home.person(resident);
    const close = () => {
      this.asking = undefined;
    };
    const correct = (activity: string) => {
      this.correct(home, resident, activity).then(close, (failed) => {
        this.asking &&= { what, resident, error: messageOf(failed) };
      });
    };
    const body =
      what === "why"
        ? html`<home-activity-why .home=${home} .resident=${resident}></home-activity-why>`
        : html`<div class="stack">${problem(error)}${activityPicker(home, correct)}${householdHint(home, resident)}</div>`;
    return html`<home-activity-dialog heading=${t(`${what}Heading`)} subheading=${person.name} @closed=${close}>
      ${home.has(resident) ? body : problem(common("residentGone"))}
    </home-activity-dialog>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host { height: 100%; }
      /* With a fixed height the card scrolls, and so stays clear of its neighbours. */
      ha-card { display: block; height: 100%; overflow-y: auto; scrollbar-width: thin; }
      h1 { padding: 16px 16px 0; font-size: var(--ha-card-header-font-size, 24px); font-weight: 400; }
      .content { container-type: inline-size; gap: 12px; padding: 16px min(16px, 7%); }
      /* The buttons go under the answer when there is no room for both. */
      .person { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 0 12px; padding-inline-start: 68px; line-height: 1.3; }
      .person > .badge { position: absolute; inset-inline-start: 8px; top: 4px; }
      .answer { flex: 1 1 140px; min-width: 0; overflow-wrap: anywhere; }
      .activity { font-weight: 500; }
      .main { --badge: 56px; }
      .main > .badge { inset-inline-start: 0; top: 2px; }
      .main .activity { font-size: 22px; font-weight: 400; }
      .main:not(:last-child) { padding-bottom: 12px; margin-bottom: 4px; border-bottom: 1px solid var(--line); }
      .asks { display: flex; flex-wrap: wrap; margin-inline: -8px; }
      .asks button { padding: 0 8px; }
      home-activity-told { flex-basis: 100%; }
      @container (max-width: 320px) { home-activity-told { flex-basis: calc(100% + 60px); margin-inline-start: -60px; } }
      /* At half a phone's width a word needs the whole line, so the badge moves beside the name. */
      @container (max-width: 220px) {
        .person { --badge: 24px; padding-inline-start: 0; }
        .person > .badge { inset-inline-start: 0; top: 0; }
        .name { display: flex; align-items: center; min-height: 26px; padding-inline-start: 30px; }
        .main .activity { font-size: 18px; }
        home-activity-told { flex-basis: 100%; margin-inline-start: 0; }
        .invitation .icon { display: none; }
      }
      .areas { min-height: 26px; gap: 6px; }
      .areas li { max-width: 100%; }
      .invitation { padding-block: 6px; border-radius: 10px; padding-inline: 12px 8px; }
    `,
  ];
}

const page = window as { customCards?: object[] };
page.customCards ??= [];
page.customCards.push({
  type: "home-activity-card",
  name: "Home Activity",
  get description() {
    return t("description");
  },
  preview: true,
  getEntitySuggestion: suggestion,
});
