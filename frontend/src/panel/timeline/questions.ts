import { html, nothing } from "lit";
import type { Home } from "../../data/home";
import type { Question } from "../../data/types";
import { translator } from "../../i18n/translate";
import strings from "../../strings/questions.json";
import type { Editor } from "./editor";

const t = translator(strings);

/** The episodes that the model asks about. `show` points one out on the timeline. */
export function questions(home: Home, editor: Editor, show: (question: Question) => void) {
  const pending = home.status.questions.filter(({ resident }) => home.person(resident).can_label);
  if (!pending.length) return nothing;
  const ask = (question: Question) => {
    const { id, start, end, resident, options } = question;
    return html`<li class="question stack tight">
      <div>
        <h3>${home.residents.length ? t("whatWasDoing", { name: home.who(resident) }) : t("whatHappened")}</h3>
        <p class="muted">${home.clock.dayOf(start)}, ${home.clock.span(question)}</p>
      </div>
      <div class="wrap">
        ${options.map((activity) => {
          const { colour, glyph, name } = home.activity(activity);
          return html`<button class="chip tinted" style="--colour:${colour}" @click=${() => editor.answer(id, activity)}>
            ${glyph}<span>${name}</span>
          </button>`;
        })}
        <button class="chip" @click=${() => editor.open({ start, end, resident, question: id })}>${t("somethingElse")}</button>
      </div>
      <div class="row between verbs">
        <button @click=${() => show(question)}>${t("show")}</button>
        <button @click=${() => editor.answer(id, null)}>${t("skip")}</button>
      </div>
    </li>`;
  };
  return html`<section class="card stack tight">
    <div><h2>${t("heading")}</h2><p class="muted">${t("hint")}</p></div>
    <ul class="columns">${pending.map(ask)}</ul>
  </section>`;
}
