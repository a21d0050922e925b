import { Task } from "@lit/task";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { messageOf } from "../../data/hass";
import type { Home } from "../../data/home";
import type { Edit, Question } from "../../data/types";
import { common } from "../../i18n/common";
import { translator } from "../../i18n/translate";
import strings from "../../strings/questions.json";
import { page } from "../styles";
import type { Editor } from "../timeline/editor";
import { headline, when } from "./habit";

const t = translator(strings);

/** A question, its answer unless it was skipped, and how many of the labels that it made are still there. */
type Answer = Question & { activity: string | null; count: number };

/** Brings a question back, and deletes the labels that its answer made. */
export async function takeBack(home: Home, editor: Editor, question: string): Promise<void> {
  const edit = await home.api.change<Edit | null>("take_back", { question });
  await editor.change(Promise.resolve(edit), t("takenBack"));
}

/** The answers of the last few days, also those given on a phone, each with a way back. */
@customElement("home-activity-answers")
export class Answers extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) editor!: Editor;

  private readonly answers = new Task(this, {
    task: ([api]) => api.send<Answer[]>("answers"),
    args: () => [this.home.api, this.home.status.label_revision] as const,
  });

  private undo({ id }: Answer): void {
    takeBack(this.home, this.editor, id).catch((error) =>
      this.editor.tell({ text: messageOf(error), stays: true }),
    );
  }

  protected override render() {
    const { home } = this;
    const answers = (this.answers.value ?? []).filter((one) => home.person(one.resident).can_label);
    if (!answers.length) return nothing;
    return html`<details>
      <summary>${t("recent")}</summary>
      <ul class="lines">${repeat(
        answers,
        ({ id }) => id,
        (answer) => this.line(answer),
      )}</ul>
    </details>`;
  }

  private line(answer: Answer) {
    const { home } = this;
    const { habit, count, resident, activity } = answer;
    const said = activity
      ? t("labelled", { count, activity: home.activity(activity).name })
      : t("skipped");
    return html`<li class="row">
      <div class="grow">
        <p>${habit ? headline(habit) : when(home, answer)}</p>
        <p class="muted">${home.residents.length ? `${home.person(resident).name} · ${said}` : said}</p>
      </div>
      <button @click=${() => this.undo(answer)}>${common("undo")}</button>
    </li>`;
  }

  static override styles = [page, css`:host { display: contents; } summary { padding: 8px 0; }`];
}
