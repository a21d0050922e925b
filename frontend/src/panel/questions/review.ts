import { mdiCheck, mdiSchoolOutline } from "@mdi/js";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { messageOf } from "../../data/hass";
import type { Home } from "../../data/home";
import { common } from "../../i18n/common";
import { translator } from "../../i18n/translate";
import strings from "../../strings/review.json";
import "../../ui/dialog";
import { icon } from "../../ui/icons";
import { empty, failure, loading, problem } from "../../ui/states";
import { page } from "../styles";
import type { Editor } from "../timeline/editor";
import { takeBack } from "./answers";
import { pending } from "./habit";
import "./question";

const t = translator(strings);

/**
 * Up to ten questions, one after another. It is offered by a button or, with `banner`, by a note
 * that shows until the model has been taught.
 */
@customElement("home-activity-review")
export class Review extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) editor!: Editor;
  @property({ type: Boolean }) banner = false;
  @state() private phase?: "waiting" | "looking" | "asking" | { error: unknown };
  /** The questions that were answered, or with no activity skipped, the latest last. */
  @state() private answered: { id: string; activity: string | null }[] = [];
  @state() private error?: string;
  private all = 0;

  protected override willUpdate(): void {
    // Just after set-up, or after a resident was added, the history is still being learnt.
    const { progress, people } = this.home.status;
    const ready = progress === null && !people.some((one) => one.waiting);
    if (this.phase === "waiting" && ready) this.look();
    if (this.phase === "asking") this.all = Math.max(this.all, pending(this.home).length);
  }

  private get labelled(): boolean {
    return this.answered.some(({ activity }) => activity);
  }

  private start(): void {
    [this.phase, this.answered, this.error, this.all] = ["waiting", [], undefined, 0];
  }

  private async look(): Promise<void> {
    this.phase = "looking";
    const phase = await this.home.api.send("review").then(
      () => "asking" as const,
      (error: unknown) => ({ error }),
    );
    if (this.phase) this.phase = phase;
  }

  private close(): void {
    this.phase = undefined;
  }

  private async undo(question: string): Promise<void> {
    this.error = undefined;
    try {
      await takeBack(this.home, this.editor, question);
      this.answered = this.answered.filter(({ id }) => id !== question);
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  protected override render() {
    return html`${this.offer()}${this.phase ? this.dialog() : nothing}`;
  }

  private offer() {
    const { taught, people } = this.home.status;
    if (!this.banner) {
      return html`<button class="tonal" @click=${() => this.start()}>${t("heading")}</button>`;
    }
    if (taught || this.labelled || !people.some((one) => one.can_label)) return nothing;
    return html`<div class="note wrap">
      ${icon(mdiSchoolOutline)}
      <p class="grow">${t("invitation")}</p>
      <button class="filled" @click=${() => this.start()}>${t("start")}</button>
    </div>`;
  }

  private dialog() {
    const { all } = this;
    const left = this.phase === "asking" ? pending(this.home).length : 0;
    return html`<home-activity-dialog heading=${t("heading")}
      subheading=${left ? t("progress", { number: all - left + 1, all }) : ""} @closed=${() => this.close()}>
      <div class="stack tight">${problem(this.error)}${this.step()}</div>
    </home-activity-dialog>`;
  }

  private step() {
    const { home, editor, phase } = this;
    if (typeof phase === "object") return failure(phase.error, () => this.start());
    if (phase !== "asking") return loading(3, t("looking"));
    const latest = this.answered.at(-1);
    const undo = latest
      ? html`<button @click=${() => this.undo(latest.id)}>${common("undo")}</button>`
      : nothing;
    const [question] = pending(home);
    if (question) {
      const note = ({ detail: activity }: CustomEvent<string | null>) => {
        this.answered = [...this.answered, { id: question.id, activity }];
      };
      return keyed(
        question.id,
        html`<home-activity-question .home=${home} .editor=${editor} .question=${question} @answered=${note}>
          ${undo}
        </home-activity-question>`,
      );
    }
    const close = html`<div class="row">
      ${undo}<button class="filled" @click=${() => this.close()}>${t("finish")}</button>
    </div>`;
    return this.all
      ? empty(mdiCheck, t("done"), this.labelled ? t("doneHint") : "", close)
      : empty(mdiSchoolOutline, t("none"), t("noneHint"), close);
  }

  static override styles = [
    page,
    css`
      :host { display: contents; }
      .note { gap: 12px; }
      .note p { min-width: 180px; }
    `,
  ];
}
