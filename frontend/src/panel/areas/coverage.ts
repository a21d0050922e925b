import { Task } from "@lit/task";
import { mdiLightbulbOnOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Coverage } from "../../data/areas";
import { translator } from "../../i18n/translate";
import strings from "../../strings/areas.json";
import advice from "../../strings/coverage-advice.json";
import { tag } from "../../ui/activities";
import { icon } from "../../ui/icons";
import { Page } from "../page";
import { page } from "../styles";

const t = translator(strings);
const adviceText = translator(advice);

/** What the home's sensors can and cannot show, and the one sensor that would help most. */
@customElement("home-activity-coverage")
export class CoverageCard extends Page {
  private readonly coverage = new Task(this, {
    task: ([api]) => api.send<Coverage>("coverage"),
    args: () => [this.home.api, this.home.status.model_revision] as const,
  });

  protected override render() {
    return this.loaded(
      this.coverage,
      ({
        shown,
        not_shown,
        advice,
      }) => html`<section class="card stack" aria-label=${t("coverage")}>
        <h2>${t("coverage")}</h2>
        <div class="lists">${this.activities(t("shown"), shown)}${this.activities(t("notShown"), not_shown)}</div>
        ${advice ? this.advice(advice) : nothing}
        <p class="muted">${t("teachMore")}</p>
      </section>`,
    );
  }

  private activities(heading: string, ids: string[]) {
    if (!ids.length) return nothing;
    return html`<div class="stack tight" role="group" aria-label=${heading}>
      <h3>${heading}</h3>
      <div class="wrap">${ids.map((id) => tag(this.home.activity(id)))}</div>
    </div>`;
  }

  private advice({ sensor, area }: NonNullable<Coverage["advice"]>) {
    const [room] = this.home.rooms([area]);
    return html`<p class="note">${icon(mdiLightbulbOnOutline)}<span>
      <b>${room ? t("helpsMostIn", { area: room.name }) : t("helpsMost")}</b> ${adviceText(sensor)}
    </span></p>`;
  }

  static override styles = [page, css`.lists { display: flex; flex-wrap: wrap; gap: 16px 40px; }`];
}
