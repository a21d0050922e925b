import { Task, TaskStatus } from "@lit/task";
import { mdiChevronLeft, mdiChevronRight, mdiPlus, mdiUndo } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { currentView } from "../../data/address";
import { addDays, HOUR, MINUTE, now } from "../../data/clock";
import { fire } from "../../data/hass";
import type { Day, Draft, Span } from "../../data/types";
import { common } from "../../i18n/common";
import { icon, iconButton } from "../../ui/icons";
import { problem } from "../../ui/states";
import { Page } from "../page";
import "../questions/review";
import { page } from "../styles";
import "../areas/coverage";
import "./chart";
import { Editor } from "./editor";
import { episodeList, episodeStyles } from "./episodes";
import "./label-dialog";
import { translator } from "../../i18n/translate";
import strings from "../../strings/timeline.json";
import { lanePieces } from "./lane";
import { questions } from "./questions";
import { toast, toastStyles } from "./toast";

const t = translator(strings);

const REFRESH = 2 * MINUTE;

/** A time that a question is about. */
type Shown = Span & { id: string; resident: string };

/** One day: what was recognised, the labels, and what each area's sensors did. */
@customElement("home-activity-timeline")
export class Timeline extends Page {
  @state() private shown?: Shown;
  private readonly editor = new Editor(this);

  private readonly day = new Task(this, {
    task: ([api, date]) => api.day(date),
    args: () => {
      const { api, status } = this.home;
      const tick = this.chosen ? 0 : Math.floor(now() / REFRESH);
      const { activity } = this.home.person(this.resident);
      return [api, this.date, status.model_revision, tick, this.chosen ?? activity] as const;
    },
  });

  private readonly labels = new Task(this, {
    task: async ([day]) => {
      if (!day) return undefined;
      const [all, told] = await Promise.all([
        this.home.api.labels(day),
        this.home.api.told(day.date),
      ]);
      return { date: day.date, all, told };
    },
    args: () => [this.day.value, this.home.status.label_revision] as const,
  });

  /** The day chosen. With none it is today, also after midnight. */
  private get chosen(): string | undefined {
    const { date } = currentView();
    return date && date < this.home.clock.date(now()) ? date : undefined;
  }

  private get date(): string {
    return this.chosen ?? this.home.clock.date(now());
  }

  private go(date: string): void {
    fire(this, "date-chosen", date && date < this.home.clock.date(now()) ? date : undefined);
  }

  private show(question: Shown): void {
    this.go(this.home.clock.date(question.start));
    this.shown = { ...question };
    fire(this, "resident-chosen", question.resident);
    this.scrollIntoView({ block: "start" });
  }

  protected override render() {
    const { home, editor } = this;
    return html`<div class="stack">
        <home-activity-review banner .home=${home} .editor=${editor}></home-activity-review>
        <div class="wrap between">${this.dayPicker()}${this.whose(home.status.people)}</div>
        ${this.loaded(this.day, (day) => this.content(day))}
      </div>
      ${
        editor.draft
          ? html`<home-activity-label-dialog .home=${home} .editor=${editor} .draft=${editor.draft}></home-activity-label-dialog>`
          : nothing
      }
      ${toast(editor)}`;
  }

  private dayPicker() {
    const { clock } = this.home;
    return html`<div class="row days">
      ${iconButton(mdiChevronLeft, t("previousDay"), () => this.go(addDays(this.date, -1)))}
      <label class="date">
        <h2>${clock.dayName(this.date)}</h2>
        <input type="date" aria-label=${t("day")} .value=${this.date} min="2000-01-01" max=${clock.date(now())}
          @click=${(event: Event) => (event.target as HTMLInputElement).showPicker()}
          @change=${({ target }: { target: HTMLInputElement }) => target.validity.valid && this.go(target.value)} />
      </label>
      ${iconButton(mdiChevronRight, t("nextDay"), () => this.go(addDays(this.date, 1)), !this.chosen)}
      ${this.chosen ? html`<button @click=${() => this.go("")}>${common("today")}</button>` : nothing}
    </div>`;
  }

  private content(day: Day) {
    const { home, editor, resident } = this;
    const loaded = this.labels.value?.date === day.date ? this.labels.value : undefined;
    const [all, told] = [loaded?.all ?? [], loaded?.told[resident] ?? []];
    const labelled = lanePieces(
      resident,
      all,
      told.filter(({ held }) => !held),
    );
    const end = this.chosen ? day.start + 12 * HOUR : Math.floor(now() / MINUTE) * MINUTE;
    const fresh: Draft = { start: end - 30 * MINUTE, end, resident };
    const marked = home.status.questions.some(({ id }) => id === this.shown?.id)
      ? this.shown
      : undefined;
    const failed = this.labels.status === TaskStatus.ERROR;
    return html`<div class="stack ${day.date === this.date ? "" : "stale"}">
      ${problem(failed ? t("labelsFailed") : undefined)}
      <home-activity-chart class="card" .home=${home} .editor=${editor} .day=${day} .pieces=${lanePieces(resident, all, told)}
        .resident=${resident} .marked=${marked}>
        ${
          home.person(resident).can_label
            ? html`<button class="tonal" @click=${() => editor.open(fresh)}>${icon(mdiPlus)}${t("addLabel")}</button>
                <button ?disabled=${!editor.canUndo} @click=${() => editor.undo()}>${icon(mdiUndo)}${common("undo")}</button>`
            : nothing
        }
      </home-activity-chart>
      ${home.status.taught ? nothing : html`<home-activity-coverage .home=${home}></home-activity-coverage>`}
      ${questions(home, editor, (question) => this.show(question))}
      ${episodeList(home, editor, resident, day.episodes[resident] ?? [], labelled)}
    </div>`;
  }

  static override styles = [
    page,
    episodeStyles,
    toastStyles,
    css`
      :host { scroll-margin-top: 16px; }
      .days { gap: 0; }
      .date { position: relative; min-width: 140px; padding: 6px 4px; border-radius: 8px; text-align: center; }
      .date input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; }
      .date:focus-within input { opacity: 1; }
      .question { padding: 12px; border-radius: 12px; background: var(--faint); }
    `,
  ];
}
