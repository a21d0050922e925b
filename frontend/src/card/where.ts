import { html, nothing } from "lit";
import type { Home } from "../data/home";
import { EMPTY, OTHER } from "../data/types";
import { translator } from "../i18n/translate";
import strings from "../strings/card.json";
import { tag } from "../ui/activities";
import { areaIcon } from "../ui/icons";

const t = translator(strings);

/** What is being done in each room that is not empty. */
export function where(home: Home) {
  const doing = home.status.area_activities;
  const rooms = home.rooms(Object.keys(doing));
  if (!rooms.length) return nothing;
  const tags = rooms.flatMap((area) => {
    const id = doing[area.id] ?? EMPTY;
    if (id === EMPTY) return [];
    const { colour, name } = home.activity(id);
    const activity = id === OTHER ? t("someoneThere") : name;
    return tag({ colour, glyph: areaIcon(area), name: t("inArea", { area: area.name, activity }) });
  });
  return html`<ul class="wrap areas" aria-label=${t("whereHeading")}>
    ${tags.length ? tags.map((one) => html`<li>${one}</li>`) : html`<li class="muted small">${t("nowhere")}</li>`}
  </ul>`;
}
