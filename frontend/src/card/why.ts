import { Task, TaskStatus } from "@lit/task";
import { mdiMinus, mdiPencilOutline, mdiPlus } from "@mdi/js";
import { html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Home } from "../data/home";
import type { Evidence, Explanation } from "../data/types";
import { percent, sure } from "../i18n/format";
import { translator } from "../i18n/translate";
import strings from "../strings/why.json";
import { badge, tag } from "../ui/activities";
import { controls } from "../ui/control-styles";
import { icon } from "../ui/icons";
import { areaTags } from "../ui/parts";
import { failure, loading } from "../ui/states";
import { base } from "../ui/styles";
import { doing } from "./doing";

const t = translator(strings);

const REFRESH_MS = 5000;

const section = (title: string, items: unknown[], layout: string) =>
  items.length
    ? html`<section class="stack tight"><h3>${title}</h3><div class=${layout}>${items}</div></section>`
    : nothing;

/** The reasons for one person's present activity. They are kept up to date while it is shown. */
@customElement("home-activity-why")
export class Why extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property() resident = "";

  private readonly explanation = new Task(this, {
    task: ([resident]) => this.home.api.explain(resident),
    args: () => {
      const { activity, told } = this.home.person(this.resident);
      return [this.resident, activity, told, this.home.status.label_revision] as const;
    },
  });
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.timer = window.setInterval(() => {
      if (this.explanation.status !== TaskStatus.PENDING) this.explanation.run();
    }, REFRESH_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.timer);
  }

  protected override render() {
    const { status, value, error } = this.explanation;
    if (status === TaskStatus.ERROR) return failure(error, () => this.explanation.run());
    return value ? this.content(value) : loading(3);
  }

  private content(why: Explanation) {
    const look = this.home.activity(why.activity);
    const told = why.source === "user";
    const line = (sign: string, colour: string) => (evidence: Evidence) =>
      html`<div class="row tinted reason" style="--colour:${colour}">
        ${icon(sign)}<p class="grow">${evidence.text}</p>
      </div>`;
    const runnersUp = why.runners_up
      .filter(({ confidence }) => confidence > 0)
      .map(({ activity, confidence }) => {
        const other = this.home.activity(activity);
        return tag({ ...other, name: `${other.name} ${percent(Math.min(confidence, 0.99))}` });
      });
    return html`<div class="stack">
      ${told && !why.supporting.length ? html`<p class="note">${icon(mdiPencilOutline)}${t("told")}</p>` : nothing}
      <div class="row">
        ${badge(look)}<h2 class="grow">${doing(this.home, why.activity, this.home.person(this.resident).area)}</h2>
        ${told ? nothing : html`<span class="muted figure">${sure(why.confidence)}</span>`}
      </div>
      ${why.supporting.length || told ? nothing : html`<p class="muted">${t("nothing")}</p>`}
      ${section(t("for"), why.supporting.map(line(mdiPlus, "var(--success-color)")), "stack tight")}
      ${section(t("against"), why.opposing.map(line(mdiMinus, "var(--error-color)")), "stack tight")}
      ${section(told ? t("suggested") : t("alternatives"), runnersUp, "wrap")}
      ${section(t("activeAreas"), areaTags(this.home.rooms(this.home.status.forwarded)), "wrap")}
    </div>`;
  }

  static override styles = [base, controls];
}
