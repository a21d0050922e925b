import { html, type TemplateResult } from "lit";
import type { Home } from "../../data/home";
import type { ModelInfo } from "../../data/types";
import { count, list, percent } from "../../ui/words";

const NAMED = 3;

function some(names: string[]): string {
  const rest = names.length - NAMED;
  return list(rest > 1 ? [...names.slice(0, NAMED), `${rest} more`] : names);
}

function sentences(home: Home, { changes, rejected, residents }: ModelInfo): string[] {
  if (rejected) {
    const { challenger, incumbent } = rejected;
    if (challenger === null || incumbent === null)
      return ["Nothing: this model is the better taught, so it stays."];
    const [worse, better] = [percent(challenger), percent(incumbent)];
    const margin = worse === better ? "slightly worse" : `worse (${worse} against ${better})`;
    return [`Nothing: on your labels the new model scored ${margin}, so this one stays.`];
  }
  if (!changes) return ["This is the first model."];
  const { learned, forgotten, now_used, no_longer_used } = changes;
  const named = (ids: string[]) => some(ids.map((id) => home.activity(id).name));
  const personal = residents.flatMap(({ id, accuracy, previous_accuracy, new_examples }) => {
    const whose = residents.length > 1 ? ` for ${home.person(id).name}` : "";
    const [before, after] = [previous_accuracy, accuracy].map(
      (one) => one !== null && percent(one),
    );
    return [
      new_examples > 0 && `It learned from ${count(new_examples, "more example")}${whose}.`,
      new_examples < 0 && `It has ${count(-new_examples, "example")} fewer${whose}.`,
      after && !before && `It has its first score${whose}.`,
      after && before && after !== before && `Its score${whose} went from ${before} to ${after}.`,
    ];
  });
  const found = [
    ...personal,
    learned.length > 0 && `It now knows ${named(learned)}.`,
    forgotten.length > 0 && `It no longer knows ${named(forgotten)}.`,
    now_used.length > 0 && `It now uses ${some(now_used)}.`,
    no_longer_used.length > 0 && `It no longer uses ${some(no_longer_used)}.`,
  ].filter((sentence): sentence is string => Boolean(sentence));
  return found.length
    ? found
    : ["Nothing that shows: the examples, entities and scores are the same."];
}

/** How the model in use differs from the one before. */
export function changes(home: Home, info: ModelInfo): TemplateResult {
  return html`<ul class="changes">${sentences(home, info).map((text) => html`<li>${text}</li>`)}</ul>`;
}
