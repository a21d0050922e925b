import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Home } from "../../data/home";
import type { Question, Span } from "../../data/types";
import { translator } from "../../i18n/translate";
import strings from "../../strings/questions.json";
import "../questions/answers";
import { pending } from "../questions/habit";
import "../questions/question";
import "../questions/review";
import type { Editor } from "./editor";

const t = translator(strings);

/** The habits that the model asks about. `show` points an occurrence out on the timeline. */
export function questions(home: Home, editor: Editor, show: (question: Question) => void) {
  if (!home.status.people.some((one) => one.can_label)) return nothing;
  const asked = pending(home);
  const ask = (question: Question) => html`<li class="question">
    <home-activity-question .home=${home} .editor=${editor} .question=${question}
      .show=${({ start, end }: Span) => show({ ...question, start, end })}></home-activity-question>
  </li>`;
  return html`<section class="card stack tight">
    <div class="wrap between">
      <div><h2>${t("heading")}</h2><p class="muted">${asked.length ? t("hint") : t("none")}</p></div>
      <home-activity-review .home=${home} .editor=${editor}></home-activity-review>
    </div>
    ${asked.length ? html`<ul class="columns">${repeat(asked, ({ id }) => id, ask)}</ul>` : nothing}
    <home-activity-answers .home=${home} .editor=${editor}></home-activity-answers>
  </section>`;
}
