import { Task } from "@lit/task";
import { mdiSchoolOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { currentView, panelAddress } from "../../data/address";
import { duration, MINUTE } from "../../data/clock";
import { followLink, messageOf } from "../../data/hass";
import type { ModelInfo } from "../../data/types";
import { percent } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/model.json";
import { icon } from "../../ui/icons";
import { meter } from "../../ui/parts";
import { problem } from "../../ui/states";
import { Page } from "../page";
import { page } from "../styles";
import { changes, changesHeading } from "./changes";
import { resultStyles, results } from "./results";

const t = translator(strings);

/** How good the model is, in plain words, and the buttons that replace it. */
@customElement("home-activity-model")
export class ModelPage extends Page {
  @state() private error?: string;
  private cancelled = false;

  private readonly info = new Task(this, {
    task: ([api]) => api.model(),
    args: () =>
      [this.home.api, this.home.status.model_revision, this.home.status.label_revision] as const,
  });

  private async attempt(action: Promise<void>): Promise<void> {
    this.error = undefined;
    this.cancelled = false;
    try {
      await action;
    } catch (error) {
      if (!this.cancelled) this.error = messageOf(error);
    }
  }

  private cancel(): void {
    this.attempt(this.home.api.cancelRetrain());
    this.cancelled = true;
  }

  protected override render() {
    return this.loaded(this.info, (info) => {
      const result = info.residents.find(({ id }) => id === this.resident) ?? info.residents[0];
      const people = info.residents.map(({ id }) => this.home.person(id));
      return html`<div class="stack">
        <div class="top">
          <section class="card stack between">
            <div class="stack tight">${this.verdict(info)}</div>
            <div><a class="button tonal" href=${panelAddress("/timeline", currentView())} @click=${followLink}>
              ${icon(mdiSchoolOutline)}${t("teach")}
            </a></div>
          </section>
          <section class="card stack between">${this.training(info)}</section>
        </div>
        ${this.whose(people, result?.id)}
        ${result ? results(this.home, result, info) : nothing}
      </div>`;
    });
  }

  private verdict({ score, labels, residents }: ModelInfo) {
    const { taught } = this.home.status;
    const explained = (heading: string, text: string) =>
      html`<h2>${heading}</h2><p class="muted">${text}</p>`;
    if (score === null) {
      if (taught) return explained(t("untested"), t("untestedTaught"));
      return labels
        ? explained(t("starterInUse"), t("starterDespiteLabels", { count: labels }))
        : explained(t("untested"), t("starter"));
    }
    // The residents are tested on the same days, so their minutes do not add up.
    const tested = Math.max(0, ...residents.map(({ minutes }) => minutes)) * MINUTE;
    return html`<h2>${t("score")}</h2>
      <div class="big score">${percent(score)}</div>
      ${meter(score)}
      <p class="muted">${t("scoreMeaning")} ${tested ? t("testedOn", { duration: duration(tested) }) : nothing}</p>`;
  }

  private training(info: ModelInfo) {
    const { clock, api, status } = this.home;
    const { progress } = status;
    const busy = progress !== null;
    return html`<div class="stack tight">
        <div>
          <h2>${changesHeading(info)}</h2>
          <p class="muted">
            ${t(info.imported ? "importedAt" : "trainedAt", { day: clock.dayOf(info.trained_at), time: clock.time(info.trained_at) })}
          </p>
        </div>
        ${changes(this.home, info)}
        ${busy ? nothing : problem(this.error ?? info.error?.message)}
      </div>
      <div class="stack tight">
        ${
          busy
            ? html`<div role="progressbar" aria-label=${t("retraining")} aria-valuenow=${Math.round(100 * progress)}>
                <div class="row between small"><span>${t("retraining")}…</span><span class="figure">${percent(progress)}</span></div>
                ${meter(progress)}
              </div>`
            : nothing
        }
        ${
          status.is_admin
            ? html`<div class="wrap">
                <button class=${busy ? "tonal" : "filled"} @click=${() => (busy ? this.cancel() : this.attempt(api.retrain()))}>
                  ${busy ? t("cancel") : t("retrain")}
                </button>
                <button ?disabled=${busy || !(info.changes || info.newer)} @click=${() => this.attempt(api.goBack())}>${info.newer ? t("goForward") : t("goBack")}</button>
              </div>`
            : html`<p class="muted small">${t("adminOnly")}</p>`
        }
      </div>`;
  }

  static override styles = [
    page,
    resultStyles,
    css`
      .top { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr)); }
      .changes { padding-inline-start: 18px; list-style: disc; }
    `,
  ];
}
