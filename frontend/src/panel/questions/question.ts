import { mdiChartTimeline } from "@mdi/js";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { messageOf } from "../../data/hass";
import type { Home } from "../../data/home";
import { type Edit, HOUSEHOLD, type Question, type Span } from "../../data/types";
import { translator } from "../../i18n/translate";
import strings from "../../strings/questions.json";
import { iconButton } from "../../ui/icons";
import { activityPicker, householdHint } from "../../ui/parts";
import { problem } from "../../ui/states";
import { ignoreSecondTap } from "../../ui/taps";
import { page } from "../styles";
import type { Editor } from "../timeline/editor";
import { details, headline, when } from "./habit";

const t = translator(strings);

/** One habit, its occurrences and the buttons. It fires `answered` once it is answered or skipped. */
@customElement("home-activity-question")
export class QuestionElement extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) question!: Question;
  /** Points an occurrence out on the timeline. With no timeline in view, they are listed at once. */
  @property({ attribute: false }) show?: (span: Span) => void;
  /** The starts of the occurrences that the answer is not about. */
  @state() private unticked: number[] = [];
  @state() private choosing = false;
  @state() private busy = false;
  @state() private error?: string;

  private get ticked(): Span[] {
    return this.question.occurrences.filter(({ start }) => !this.unticked.includes(start));
  }

  private async answer(activity: string | null): Promise<void> {
    if (this.busy) return;
    const { home, editor, unticked } = this;
    const count = this.ticked.length;
    const text = activity
      ? t("labelled", { count, activity: home.activity(activity).name })
      : t("skipped");
    [this.busy, this.error] = [true, undefined];
    try {
      const fields = { question: this.question.id, activity, unticked };
      const edit = await home.api.change<Edit | null>("answer", fields);
      await editor.change(Promise.resolve(edit), text);
      if (edit) this.dispatchEvent(new CustomEvent("answered", { detail: activity }));
    } catch (error) {
      this.error = messageOf(error);
    }
    this.busy = false;
  }

  private toggle({ start }: Span): void {
    const rest = this.unticked.filter((one) => one !== start);
    this.unticked = rest.length < this.unticked.length ? rest : [...rest, start];
  }

  protected override render() {
    const { home, question, show } = this;
    const { habit } = question;
    const example = when(home, question);
    return html`<div>
        <h3>${habit ? headline(habit) : example}</h3>
        ${habit ? html`<p class="muted">${details(home, habit).join(" · ")}</p><p class="muted">${t("example", { when: example })}</p>` : nothing}
      </div>
      ${question.occurrences.length > 1 ? this.occurrences() : nothing}
      <b>${this.prompt()}</b>
      ${householdHint(home, question.resident)}
      ${problem(this.error)}
      ${this.ticked.length ? this.buttons() : html`<p class="muted">${t("noneTicked")}</p>`}
      <div class="wrap between verbs">
        ${show ? html`<button @click=${() => show(question)}>${t("show")}</button>` : html`<span><slot></slot></span>`}
        <button @click=${() => this.answer(null)}>${t("skip")}</button>
      </div>`;
  }

  private prompt(): string {
    const { habit, resident } = this.question;
    if (resident === HOUSEHOLD) return habit ? t("whatIsThat") : t("whatHappened");
    const name = this.home.person(resident).name;
    return habit ? t("whatIsDoing", { name }) : t("whatWasDoing", { name });
  }

  private occurrences() {
    const { home, show, ticked } = this;
    const all = [...this.question.occurrences].sort((a, b) => b.start - a.start);
    return html`<details ?open=${!show}>
      <summary>${t("ticked", { ticked: ticked.length, all: all.length })}</summary>
      <ul>
        ${all.map(
          (span) => html`<li class="row">
            <label class="row grow">
              <input type="checkbox" .checked=${ticked.includes(span)} @change=${() => this.toggle(span)} />
              ${when(home, span)}
            </label>
            ${show ? iconButton(mdiChartTimeline, t("showOne", { when: when(home, span) }), () => show(span)) : nothing}
          </li>`,
        )}
      </ul>
    </details>`;
  }

  private buttons() {
    if (this.choosing) return activityPicker(this.home, (activity) => this.answer(activity));
    const more = () => {
      ignoreSecondTap();
      this.choosing = true;
    };
    return html`<div class="wrap">
      ${this.question.options.map((activity) => {
        const { colour, glyph, name } = this.home.activity(activity);
        return html`<button class="chip tinted" style="--colour:${colour}" @click=${() => this.answer(activity)}>
          ${glyph}<span>${name}</span>
        </button>`;
      })}
      <button class="chip" @click=${more}>${t("allActivities")}</button>
    </div>`;
  }

  static override styles = [
    page,
    css`
      :host { display: flex; flex-direction: column; gap: 8px; height: 100%; }
      h3 { font-size: 16px; }
      summary { padding: 4px 0; }
      /* Half a row shows, as a sign that there are more. */
      ul { max-height: 180px; overflow-y: auto; border-block: 1px solid var(--line); }
      label { min-height: 40px; cursor: pointer; }
      input { flex: none; width: 18px; height: 18px; accent-color: var(--primary-color); }
      li .round { --icon: 20px; color: var(--secondary-text-color); }
      .chip { font-weight: 400; }
      .verbs { margin: auto -8px -6px; }
    `,
  ];
}
