import { css, html, nothing, type TemplateResult } from "lit";
import type { Home } from "../../data/home";
import type { ActivityResult, ModelInfo, ResidentResult } from "../../data/types";
import { list, percent } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/model.json";
import { badge, tag } from "../../ui/activities";
import { meter } from "../../ui/parts";

const t = translator(strings);

function grade(f1: number): string {
  if (f1 >= 0.9) return t("veryGood");
  if (f1 >= 0.75) return t("good");
  return f1 >= 0.5 ? t("fair") : t("poor");
}

function story(
  home: Home,
  { score, mistaken_for, examples, labels }: ActivityResult,
): TemplateResult {
  if (!score) {
    const unlearned = labels ? t("notLearnedFrom", { count: labels }) : t("noneToTest");
    return html`<p class="muted">${examples ? t("tooFewToTest") : unlearned}</p>`;
  }
  const mistakes = mistaken_for.map(
    ({ activity, share }) => `${home.activity(activity).name} (${percent(share)})`,
  );
  return html`<p>
      ${
        score.recall
          ? t("notices", { recall: percent(score.recall), precision: percent(score.precision) })
          : t("neverNoticed")
      }
    </p>
    ${mistakes.length ? html`<p class="muted">${t("mistakenFor", { names: list(mistakes) })}</p>` : nothing}`;
}

function line(home: Home, result: ActivityResult, enough: number): TemplateResult {
  const look = home.activity(result.activity);
  const { score, examples, previous_f1 } = result;
  const given = examples || result.labels;
  const before = score && previous_f1 !== null ? grade(previous_f1) : undefined;
  return html`<li class="result">
    ${badge(look)}
    <div class="name"><h3>${look.name}</h3><p class="muted small">${t("examples", { count: examples })}</p></div>
    <div class="grade">
      ${
        score
          ? html`<b>${grade(score.f1)}</b>
              ${before && before !== grade(score.f1) ? html`<span class="muted small">${t("was", { grade: before.toLowerCase() })}</span>` : nothing}
              ${meter(score.f1, look.colour)}`
          : html`<span class="muted">${t("notTested")}</span>`
      }
    </div>
    <div class="story">
      ${story(home, result)}
      ${
        result.needs_examples
          ? html`<span class="tag"><span>${given < enough ? t(given ? "needsMore" : "needs", { count: enough - given }) : t("needsSome")}</span></span>`
          : nothing
      }
    </div>
  </li>`;
}

/** How well each of one resident's activities is recognised. */
export function results(home: Home, resident: ResidentResult, info: ModelInfo) {
  const { activities, score } = resident;
  const { name } = home.person(resident.id);
  const unknown = home.status.activities
    .filter(({ id }) => !activities.some(({ activity }) => activity === id))
    .map(({ id }) => tag(home.activity(id)));
  return html`<section class="card stack tight">
    <div>
      <h2>${t("eachActivity")}</h2>
      ${score !== null && info.residents.length > 1 ? html`<p class="muted">${t("scoreOf", { name, percent: percent(score) })}</p>` : nothing}
    </div>
    <ul class="lines">${activities.map((result) => line(home, result, info.enough_examples))}</ul>
    ${
      unknown.length
        ? html`<div class="unknown stack tight">
            <div><h3>${t("notLearned")}</h3><p class="muted">${t("notLearnedHint")}</p></div>
            <div class="wrap">${unknown}</div>
          </div>`
        : nothing
    }
  </section>`;
}

export const resultStyles = css`
  .result { display: grid; grid-template-columns: 40px 150px 150px 1fr; gap: 4px 16px; align-items: center; }
  .unknown { padding-top: 12px; border-top: 1px solid var(--line); }
  .grade .meter { margin-top: 4px; }
  .story { display: grid; grid-template-columns: 1fr auto; align-items: center; padding-inline-start: 8px; }
  .story p { grid-column: 1; }
  .story .tag { --colour: var(--warning-color); grid-area: 1 / 2 / span 2; }
  @media (max-width: 1100px) {
    .result { grid-template-columns: 40px 1fr 130px; column-gap: 12px; }
    .story { display: block; grid-column: 2 / -1; padding: 0; }
    .story .tag { margin-top: 4px; }
  }
`;
