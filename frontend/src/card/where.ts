import { html } from "lit";
import type { Home } from "../data/home";
import { translator } from "../i18n/translate";
import strings from "../strings/card.json";
import { areaTags } from "../ui/parts";

const t = translator(strings);

/** The areas whose gate is open. */
export function where(home: Home) {
  const tags = areaTags(home.areas(home.status.forwarded));
  return html`<ul class="wrap areas" aria-label=${t("whereHeading")}>
    ${tags.length ? tags.map((tag) => html`<li>${tag}</li>`) : html`<li class="muted small">${t("nowhere")}</li>`}
  </ul>`;
}
