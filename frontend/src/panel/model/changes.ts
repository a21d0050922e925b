import { html, type TemplateResult } from "lit";
import type { Home } from "../../data/home";
import type { ModelInfo } from "../../data/types";
import { list, percent } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/model.json";

const t = translator(strings);

const NAMED = 3;

function some(names: string[]): string {
  const rest = names.length - NAMED;
  return list(rest > 1 ? [...names.slice(0, NAMED), t("more", { count: rest })] : names);
}

function sentences(home: Home, { changes, rejected, newer, residents }: ModelInfo): string[] {
  if (rejected) {
    const { challenger, incumbent } = rejected;
    if (challenger === null || incumbent === null || challenger >= incumbent)
      return [t("keptUnproven")];
    const [worse, better] = [percent(challenger), percent(incumbent)];
    return [t(worse === better ? "keptSlightly" : "kept", { worse, better })];
  }
  if (newer) {
    const score = newer.score === null ? [] : [t("newerScore", { percent: percent(newer.score) })];
    return [t("newerKept"), ...score];
  }
  if (!changes) return [t("first")];
  const { learned, forgotten, now_used, no_longer_used } = changes;
  const named = (ids: string[]) => some(ids.map((id) => home.activity(id).name));
  const personal = residents.flatMap(({ id, score, previous_score, new_examples }) => {
    const [before, after] = [previous_score, score].map((one) => one !== null && percent(one));
    return [
      new_examples > 0 && t("moreExamples", { count: new_examples }),
      new_examples < 0 && t("fewerExamples", { count: -new_examples }),
      after && !before && t("firstScore"),
      after && before && after !== before && t("scoreMoved", { before, after }),
    ].map((sentence) =>
      sentence && residents.length > 1
        ? t("about", { name: home.person(id).name, sentence })
        : sentence,
    );
  });
  const found = [
    ...personal,
    learned.length > 0 && t("learned", { names: named(learned) }),
    forgotten.length > 0 && t("forgotten", { names: named(forgotten) }),
    now_used.length > 0 && t("nowUsed", { names: some(now_used) }),
    no_longer_used.length > 0 && t("noLongerUsed", { names: some(no_longer_used) }),
  ].filter((sentence): sentence is string => Boolean(sentence));
  return found.length ? found : [t("same")];
}

export function changesHeading({ rejected, newer, imported }: ModelInfo): string {
  if (rejected) return t("lastRetrain");
  if (newer) return t("wentBack");
  return imported ? t("lastImport") : t("lastRetrain");
}

/** How the model in use differs from the one before. */
export function changes(home: Home, info: ModelInfo): TemplateResult {
  return html`<ul class="changes">${sentences(home, info).map((text) => html`<li>${text}</li>`)}</ul>`;
}
