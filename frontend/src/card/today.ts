import { Task, TaskStatus } from "@lit/task";
import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { panelAddress } from "../data/address";
import { duration, HOUR, MINUTE, now } from "../data/clock";
import { followLink } from "../data/hass";
import type { Home } from "../data/home";
import type { Stretch, Today } from "../data/types";
import { common } from "../i18n/common";
import { translator } from "../i18n/translate";
import strings from "../strings/card.json";
import { controls } from "../ui/control-styles";
import { place } from "../ui/parts";
import { base } from "../ui/styles";

const t = translator(strings);

const REFRESH = 5 * MINUTE;

/** Today as a coloured strip, with a key that names each colour. */
@customElement("home-activity-today")
export class TodayStrip extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property() resident = "";

  private readonly today = new Task(this, {
    task: ([api]) => api.today(),
    args: () => {
      const { api, status } = this.home;
      const { activity } = this.home.person(this.resident);
      const tick = Math.floor(now() / REFRESH);
      const { model_revision, label_revision, catching_up } = status;
      return [api, model_revision, label_revision, catching_up, activity, tick] as const;
    },
  });

  /** What was fetched, brought up to this moment by the live answer. */
  private stretches(today: Today): Stretch[] {
    const { activity, since } = this.home.person(this.resident);
    const past = today.stretches[this.resident] ?? [];
    const start = Math.max(past.at(-1)?.end ?? today.start, since);
    return activity && start < now() ? [...past, { activity, start, end: now() }] : past;
  }

  protected override render() {
    const today = this.today.value;
    if (this.today.status === TaskStatus.ERROR) {
      return html`<div class="row muted small" role="alert">
        <span class="grow">${t("todayFailed")}</span>
        <button @click=${() => this.today.run()}>${common("tryAgain")}</button>
      </div>`;
    }
    if (!today) return html`<div class="bone" role="status" aria-label=${t("todayLoading")}></div>`;
    const { clock } = this.home;
    const stretches = this.stretches(today);
    const totals = new Map<string, number>();
    for (const { activity, start, end } of stretches) {
      totals.set(activity, (totals.get(activity) ?? 0) + end - start);
    }
    const spent = [...totals]
      .filter(([, seconds]) => seconds >= MINUTE)
      .sort((a, b) => b[1] - a[1]);
    const { catching_up } = this.home.status;
    const note = html`<p class="muted small" role="status">${t(catching_up ? "todayReading" : "todayEmpty")}</p>`;
    if (!spent.length) return note;
    const lacksPast = catching_up && stretches[0]?.start !== today.start;
    return html`${lacksPast ? note : nothing}
      <a class="strip" href=${panelAddress("/timeline", { resident: this.resident })} aria-label=${t("openTimeline")} @click=${followLink}>
        ${stretches.map((stretch) => {
          const { colour, glyph, name } = this.home.activity(stretch.activity);
          return html`<span class="segment" style="--colour:${colour};${place(stretch, today)}"
            title="${name}, ${clock.span(stretch)}">${glyph}</span>`;
        })}
      </a>
      <div class="hours muted" aria-hidden="true">
        ${[6, 12, 18].map((hours) => {
          const start = today.start + hours * HOUR;
          return html`<span style=${place({ start, end: start }, today)}>${clock.hour(start)}</span>`;
        })}
      </div>
      <ul class="wrap small" aria-label=${t("todaySoFar")}>
        ${spent.map(([activity, seconds]) => {
          const { colour, glyph, name } = this.home.activity(activity);
          return html`<li class="tinted" style="--colour:${colour}">
              ${glyph}<span>${name}</span><span class="muted figure">${duration(seconds)}</span>
            </li>`;
        })}
      </ul>`;
  }

  static override styles = [
    base,
    controls,
    css`
      .bone { height: 66px; }
      .strip {
        display: block; position: relative; height: 28px; overflow: hidden;
        border-radius: 8px; background: var(--faint); text-decoration: none;
      }
      .segment { position: absolute; height: 100%; }
      .segment:last-child { min-width: 3px; }
      .hours { position: relative; height: 22px; padding-top: 2px; font-size: 11px; }
      .hours span { position: absolute; display: flex; justify-content: center; white-space: nowrap; }
      ul.wrap { gap: 2px 12px; }
      li { --icon: 14px; display: flex; flex-wrap: wrap; align-items: center; gap: 0 4px; max-width: 100%; }
      @container (max-width: 220px) { .hours span:nth-child(odd) { display: none; } }
    `,
  ];
}
