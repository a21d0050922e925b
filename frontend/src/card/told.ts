import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { MINUTE, now } from "../data/clock";
import { messageOf } from "../data/hass";
import type { Home } from "../data/home";
import { undoHistory } from "../data/undo-history";
import { common } from "../i18n/common";
import { translator } from "../i18n/translate";
import strings from "../strings/card.json";
import { controls } from "../ui/control-styles";
import { problem } from "../ui/states";
import { base } from "../ui/styles";

const t = translator(strings);

/** A correction holds no longer than this, so a later word is not the one that Undo would undo. */
const LONGEST_HOLD = 30 * MINUTE;

/** The two ways out of an answer that someone gave: take it back, or let the model speak again. */
@customElement("home-activity-told")
export class Told extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property() resident = "";
  @state() private error?: string;

  private async attempt(request: Promise<void>): Promise<void> {
    this.error = await request.then(() => undefined, messageOf);
    this.requestUpdate();
  }

  protected override render() {
    const { home, resident } = this;
    const { name, activity, told_until } = home.person(resident);
    const step = undoHistory
      .steps(home.status)
      .findLast(({ correction }) => correction?.resident === resident);
    const { correction } = step ?? {};
    const held = told_until === null;
    const current =
      held && correction?.activity === activity && now() - correction.time < LONGEST_HOLD;
    const action = (text: string, request: () => Promise<void>) =>
      html`<button aria-label="${text}: ${name}" @click=${() => this.attempt(request())}>${text}</button>`;
    const { clock } = home;
    const outlastsToday = told_until !== null && clock.date(told_until - 1) !== clock.date(now());
    return html`${outlastsToday ? html`<p class="muted small">${t("toldUntil", { time: clock.dateAndTime(told_until) })}</p>` : nothing}
      ${current && correction.displaced ? html`<p class="muted small" role="status">${correction.displaced}</p>` : nothing}
      <div class="wrap">
        ${step && current ? action(common("undo"), () => undoHistory.undo(home.api, step)) : nothing}
        ${action(t("automatic"), () => home.api.automatic(resident))}
      </div>
      ${problem(this.error)}`;
  }

  static override styles = [
    base,
    controls,
    css`
      .wrap { gap: 0; margin-inline: -8px; }
      button { padding: 0 8px; text-align: start; }
    `,
  ];
}
