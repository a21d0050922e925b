import { Task } from "@lit/task";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { messageOf } from "../../data/hass";
import type { Home } from "../../data/home";
import type { Edit, Question } from "../../data/types";
import { common } from "../../i18n/common";
import { translator } from "../../i18n/translate";
import strings from "../../strings/questions.json";
import { ignoreSecondTap } from "../../ui/taps";
import { page } from "../styles";
import type { Editor } from "../timeline/editor";
import { headline, when } from "./habit";

const t = translator(strings);

/** A question, its answer, and how many of the labels that it made are still there. */
type Answer = Question & { activity: string; count: number };

/** Deletes the labels that an answer made, which brings its question back. */
export async function takeBack(home: Home, editor: Editor, question: string): Promise<void> {
  const edit = await home.api.send<Edit | null>("take_back", { question });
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
    ignoreSecondTap();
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
      <ul class="lines">${answers.map((answer) => this.line(answer))}</ul>
    </details>`;
  }

  private line(answer: Answer) {
    const { home } = this;
    const { habit, count, resident } = answer;
    const said = t("labelled", { count, activity: home.activity(answer.activity).name });
    return html`<li class="row">
      <div class="grow">
        <p>${habit ? headline(habit) : when(home, answer)}</p>
        <p class="muted">${home.residents.length ? `${home.who(resident)} · ${said}` : said}</p>
      </div>
      <button @click=${() => this.undo(answer)}>${common("undo")}</button>
    </li>`;
  }

  static override styles = [page, css`:host { display: contents; } summary { padding: 8px 0; }`];
}
