import { Task, TaskStatus } from "@lit/task";
import { mdiChevronLeft, mdiChevronRight, mdiHelpCircleOutline } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { fire } from "../../data/hass";
import type { Firing, Request, Week } from "../../data/preview";
import { EMPTY } from "../../data/types";
import { language, translator } from "../../i18n/translate";
import strings from "../../strings/firing.json";
import events from "../../strings/week.json";
import "../../ui/dialog";
import { icon, iconButton } from "../../ui/icons";
import { activityPicker } from "../../ui/parts";
import { failure, loading } from "../../ui/states";
import { ignoreSecondTap } from "../../ui/taps";
import { Page } from "../page";
import { page } from "../styles";

const t = translator(strings);
const eventName = translator(events);

/** The answers to "That was wrong" by which a firing would have been right. */
const AGREEING: Partial<Record<Firing["what"], string[]>> = {
  off: ["away", "sleeping"],
  night: ["sleeping"],
  away: ["away"],
};

/** Why an automation fired, and the way to say that it was wrong. */
@customElement("home-activity-firing-dialog")
export class FiringDialog extends Page {
  @property({ attribute: false }) request!: Request;
  @property({ attribute: false }) week!: Week;
  @property({ attribute: false }) firing!: Firing;
  /** Whether the user is picking what really happened. */
  @state() private asking = false;

  private readonly reasons = new Task(this, {
    task: ([api, time]) =>
      api.send<string[]>("why_fired", { ...this.request, time, language: language() }),
    args: () => [this.home.api, this.firing.time] as const,
  });

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("firing")) this.asking = false;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (changed.has("asking")) this.renderRoot.querySelector<HTMLElement>(".question")?.focus();
  }

  private label(activity: string): void {
    const [start, end, , resident, area] = this.firing.correction;
    if (activity) fire(this, "corrected", { start, end, activity, resident, area });
    else this.asking = true;
    ignoreSecondTap();
  }

  protected override render() {
    const { clock } = this.home;
    const { what, time, doubt, correction } = this.firing;
    const [, , activity, resident] = correction;
    const step = (path: string, label: string, to?: Firing) =>
      iconButton(path, label, () => fire(this, "firing-chosen", to), !to);
    const earlier = this.week.firings.findLast((one) => one.time < time);
    const later = this.week.firings.find((one) => one.time > time);
    const mayCorrect = this.home.person(resident).can_label && doubt !== "labelled" && !this.asking;
    return html`<home-activity-dialog .heading=${eventName(what)} .subheading=${`${clock.dayOf(time)}, ${clock.time(time)}`}
      @closed=${() => fire(this, "closed")}>
      ${this.asking ? this.question() : html`<div class="stack why" aria-live="polite">${this.doubt()}${this.why()}</div>`}
      <div slot="actions" class="row between">
        <div class="row steps">${step(mdiChevronLeft, t("earlier"), earlier)}${step(mdiChevronRight, t("later"), later)}</div>
        ${mayCorrect ? html`<button class="tonal" @click=${() => this.label(activity)}>${t("wrong")}</button>` : nothing}
      </div>
    </home-activity-dialog>`;
  }

  private doubt() {
    const { what, until, doubt } = this.firing;
    if (!doubt) return nothing;
    const guess =
      what === "off" ? t("stirred", { time: this.home.clock.time(until) }) : t("doubted");
    return html`<p class="note problem">${icon(mdiHelpCircleOutline)}${doubt === "labelled" ? t("labelled") : guess}</p>`;
  }

  private why() {
    const { what, time } = this.firing;
    const { status, value = [], error } = this.reasons;
    const [, , id = null] =
      this.week.activity.findLast(([start]) => start <= Math.round(time)) ?? [];
    const shown =
      id === EMPTY ? t("empty") : t("recognised", { activity: this.home.activity(id).name });
    return html`<section class="stack tight">
      <h3>${t("why")}</h3>
      <p>${what === "on" ? t("moved") : shown}</p>
      ${status === TaskStatus.ERROR ? failure(error, () => this.reasons.run()) : nothing}
      ${status === TaskStatus.PENDING ? loading(1) : nothing}
      ${status === TaskStatus.COMPLETE ? html`<ul>${value.map((text) => html`<li>${text}</li>`)}</ul>` : nothing}
    </section>`;
  }

  private question() {
    const [start, end, , , area] = this.firing.correction;
    const span = this.home.clock.span({ start, end });
    const agreeing = AGREEING[this.firing.what] ?? [this.request.activity ?? ""];
    return html`<div class="stack tight">
      <h3 class="question" tabindex="-1">${area ? t("whatHere", { span }) : t("whatThen", { span })}</h3>
      ${activityPicker(this.home, (id) => this.label(id), undefined, agreeing)}
    </div>`;
  }

  static override styles = [
    page,
    css`
      .why { min-height: 200px; }
      .why ul { padding-inline-start: 20px; list-style: disc; }
      .question { outline: none; }
      .steps { gap: 4px; }
    `,
  ];
}
