import { html, nothing } from "lit";
import type { Corrections } from "../../data/preview";
import { translator } from "../../i18n/translate";
import strings from "../../strings/automations.json";

const t = translator(strings);

/** Says what the user's last corrections have changed. */
export function correctionsCard(corrections?: Corrections | null) {
  if (!corrections?.learnt && !corrections?.waiting) return nothing;
  const { learnt, mended, waiting } = corrections;
  const one = mended ? t("oneMended") : t("oneNotMended");
  return html`<section class="card stack tight">
    <h2>${t("corrections")}</h2>
    ${learnt ? html`<p>${learnt === 1 ? one : t("mended", { mended, count: learnt })}</p>` : nothing}
    ${mended < learnt ? html`<p class="muted small">${t("correctAgain")}</p>` : nothing}
    ${waiting ? html`<p class="muted">${t("waiting", { count: waiting })}</p>` : nothing}
  </section>`;
}
