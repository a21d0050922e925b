import { initialState, Task } from "@lit/task";
import { mdiHistory, mdiMotionSensorOff } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Coverage } from "../../data/areas";
import { HOUR } from "../../data/clock";
import type { Corrections, Firing, Offer, Preview, Step, Tried, Week } from "../../data/preview";
import type { Draft } from "../../data/types";
import { list } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/automations.json";
import weekStrings from "../../strings/week.json";
import { meter } from "../../ui/parts";
import { empty } from "../../ui/states";
import { Page } from "../page";
import { page } from "../styles";
import { Editor } from "../timeline/editor";
import { toast, toastStyles } from "../timeline/toast";
import "./caution";
import { type Choices, FIRST_CHOICES, recipeFields, recipePicker, requestFor } from "./choices";
import { correctionsCard } from "./corrections";
import "./create";
import { fieldStyles } from "./field";
import "./firing-dialog";
import { summary, summaryStyles, worthALook } from "./summary";
import { weekStrips, weekStyles } from "./week";

const t = translator(strings);
const weekText = translator(weekStrings);

const ASK_AGAIN_MS = 1000;

function progressBar(text: string, share: number, look: string) {
  return html`<div class=${look} role="progressbar" aria-label=${text} aria-valuenow=${Math.round(100 * share)}>
    <p>${text}</p>${meter(share)}
  </div>`;
}

/** Shows what an automation would have done in the last week, and makes it. */
@customElement("home-activity-automations")
export class Automations extends Page {
  @state() private choices = FIRST_CHOICES;
  @state() private opened?: Firing;
  private readonly editor = new Editor(this);
  private timer?: number;

  private readonly offer = new Task(this, {
    task: async ([api]) => {
      const asked = [api.send<Offer>("recipes"), api.send<Coverage>("coverage")] as const;
      const [offer, { shown }] = await Promise.all(asked);
      return { ...offer, shown };
    },
    args: () => [this.home.api, this.home.status.model_revision] as const,
  });

  private readonly tried = new Task(this, {
    task: async ([api]): Promise<Tried | typeof initialState> => {
      const { request } = this;
      clearTimeout(this.timer);
      if (!request) return initialState;
      const preview = await api.send<Preview>("preview", { ...request, time_zone: api.timeZone });
      return { ...preview, request };
    },
    args: () => {
      const { api, status } = this.home;
      const request = JSON.stringify(this.request);
      return [api, request, status.model_revision, status.label_revision] as const;
    },
    onComplete: ({ progress }) => {
      if (progress !== null && this.isConnected)
        this.timer = window.setTimeout(() => this.tried.run(), ASK_AGAIN_MS);
    },
  });

  private readonly corrections = new Task(this, {
    task: ([api, end]) => (end ? api.send<Corrections | null>("corrections") : initialState),
    args: () => {
      const { progress, week } = this.tried.value ?? {};
      const { api, status } = this.home;
      return [api, progress === null && week?.end, status.label_revision] as const;
    },
  });

  private get request() {
    return this.offer.value && requestFor(this.home, this.offer.value, this.choices);
  }

  /** Home Assistant takes a page out while its tab is hidden, and puts it back later. */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.tried.run();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  private readonly choose = (change: Partial<Choices>): void => {
    this.choices = { ...this.choices, ...change };
  };

  private correct({ detail }: CustomEvent<Draft & { activity: string }>): void {
    this.opened = undefined;
    this.editor.save(detail);
  }

  protected override render() {
    return html`${this.loaded(this.offer, (offer) => this.content(offer))}${toast(this.editor)}`;
  }

  private content(offer: Offer & { shown: string[] }) {
    const { request, home } = this;
    const count = offer.rooms.filter(({ motion }) => motion).length;
    const activities = list(offer.shown.map((id) => home.activity(id).name));
    return html`<div class="stack" @corrected=${this.correct} @outdated=${() => this.tried.run()}
      @firing-chosen=${({ detail }: CustomEvent<Firing>) => (this.opened = detail)}
      @caution-chosen=${({ detail }: CustomEvent<Step>) => this.choose({ caution: detail })}>
      <section class="card choose">
        <div>
          <h2>${t("title")}</h2>
          <p class="muted">${t("found", { count })} ${activities ? t("canTell", { activities }) : nothing}</p>
        </div>
        ${recipePicker(this.choices.recipe, this.choose)}
      </section>
      ${
        request
          ? this.loaded(this.tried, (tried) => this.result(offer, tried))
          : html`<div class="card">${empty(mdiMotionSensorOff, t("noMotion"), t("noMotionHint"))}</div>`
      }
    </div>`;
  }

  private result(offer: Offer, tried: Tried) {
    const { home, opened } = this;
    const { week, request } = tried;
    const shown = week && week.end - week.start >= HOUR ? week : undefined;
    // Until the answer to another choice is in, a tap would act on the one before.
    const isStale = ["recipe", "area", "resident", "activity"].some(
      (key) => Reflect.get(request, key) !== Reflect.get(this.request ?? {}, key),
    );
    return html`<div class="result">
        <section class="card stack main">
          ${recipeFields(home, offer, this.request ?? request, this.choose)}
          ${shown ? this.week(shown, tried) : this.noWeek(tried)}
        </section>
        <div class="stack side" ?inert=${isStale}>
          ${tried.caution ? html`<home-activity-caution .home=${home} .tried=${tried} .step=${this.choices.caution}></home-activity-caution>` : nothing}
          ${shown ? summary(shown, request) : nothing}
          <home-activity-create .home=${home} .tried=${tried} .scenes=${offer.scenes}></home-activity-create>
          ${correctionsCard(this.corrections.value)}
        </div>
      </div>
      ${
        opened && week
          ? html`<home-activity-firing-dialog .home=${home} .request=${request} .week=${week} .firing=${opened}
              @closed=${() => (this.opened = undefined)}></home-activity-firing-dialog>`
          : nothing
      }`;
  }

  private week(week: Week, { request, progress }: Tried) {
    const { clock } = this.home;
    const time = clock.dateAndTime(Math.min(week.trained_until, week.end));
    return html`<div class="wrap between">
        <h2>${weekText("title")}</h2>
        ${
          progress === null
            ? html`<span class="muted small">${weekText("tap")}</span>`
            : progressBar(t("replaying"), progress, "row muted small meanwhile")
        }
      </div>
      ${weekStrips(this.home, week, request.recipe)}
      ${worthALook(this.home, week)}
      <p class="muted small">
        ${weekText("upTo", { time: clock.dateAndTime(week.end) })}
        ${week.trained_until > week.start ? weekText("trained", { time }) : nothing}
      </p>`;
  }

  private noWeek({ progress }: Tried) {
    if (progress === null) return empty(mdiHistory, t("noPast"), t("noPastHint"));
    const training = this.home.status.progress;
    const [text, share] =
      training === null ? [t("replaying"), progress] : [t("learning"), training];
    return progressBar(text, share, "stack tight progress");
  }

  static override styles = [
    page,
    fieldStyles,
    weekStyles,
    summaryStyles,
    toastStyles,
    css`
      :host { container-type: inline-size; }
      .choose, .result { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; }
      .recipes { grid-template-columns: 1fr 1fr; }
      .recipes button { flex-direction: row; justify-content: start; gap: 8px; min-height: 48px; padding: 4px 10px; font-size: 14px; line-height: 1.2; text-align: start; }
      .meanwhile .meter { width: 80px; }
      .progress { padding-block: 48px; text-align: center; }
      @container (min-width: 800px) {
        .choose { grid-template-columns: 1fr 1fr; align-items: center; }
        .result { grid-template-columns: minmax(0, 1fr) 340px; align-items: start; }
      }
    `,
  ];
}
