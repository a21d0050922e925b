import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { duration, HOUR, now } from "../../data/clock";
import type { Home } from "../../data/home";
import { common } from "../../i18n/common";
import { translator } from "../../i18n/translate";
import strings from "../../strings/labelling.json";
import "../../ui/dialog";
import { activityPicker, householdHint } from "../../ui/parts";
import { problem } from "../../ui/states";
import { ignoreSecondTap } from "../../ui/taps";
import { page } from "../styles";
import type { Editor, OpenDraft } from "./editor";
import "./time-field";
import type { Entered } from "./time-field";

const t = translator(strings);

type Edge = "start" | "end";

/** An end further ahead than this is more often a slip than a holiday. */
const FAR_AHEAD = 24 * HOUR;

/** Sets a label's times and activity. Tapping an activity saves it. */
@customElement("home-activity-label-dialog")
export class LabelDialog extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) draft!: OpenDraft;
  @state() private unreadable: Partial<Record<Edge, string>> = {};
  /** The activity that was tapped, while the user is asked about a far end. */
  @state() private asking?: string;
  /** The end that needs no asking about: the one that was stored, or agreed to. */
  private agreedEnd?: number;
  private saving = false;

  protected override firstUpdated(): void {
    if (this.draft.id) this.agreedEnd = this.draft.end;
  }

  /** Why the label cannot be saved, if it cannot. */
  private get fault(): string | undefined {
    const { start, end, resident } = this.draft;
    if (!this.home.has(resident)) return common("residentGone");
    return (
      this.unreadable.start ??
      this.unreadable.end ??
      (start < end ? undefined : t("endBeforeStart"))
    );
  }

  private async save(activity: string): Promise<void> {
    const { draft, editor } = this;
    if (this.saving || this.fault) return;
    const mustAsk = draft.end > now() + FAR_AHEAD && draft.end !== this.agreedEnd;
    this.asking = mustAsk ? activity : undefined;
    if (mustAsk) return ignoreSecondTap();
    this.saving = true;
    if (draft.recognised && activity === draft.activity)
      await editor.confirm({ ...draft, activity });
    else await editor.save({ ...draft, activity });
    this.saving = false;
  }

  /** Enter in a field saves. A label that has no activity yet needs one first. */
  private onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (event.repeat) return;
    if (this.draft.activity) this.save(this.draft.activity);
    else this.renderRoot.querySelector<HTMLElement>(".picker button")?.focus();
  }

  protected override render() {
    const { home, editor, draft, fault } = this;
    const { id, activity, start, end } = draft;
    return html`<home-activity-dialog
      heading=${id ? t("editLabel") : t("whatHappened")}
      subheading=${home.person(draft.resident).name + (fault ? "" : ` · ${duration(end - start)}`)}
      @closed=${() => editor.open()}
    >
      <div class="stack">
        <div class="times" @keydown=${this.onKey}>${this.field("start")}${this.field("end")}</div>
        ${problem(fault ?? draft.error)}
        ${this.asking ? this.question(this.asking) : activityPicker(home, (chosen) => this.save(chosen), activity)}
        ${householdHint(home, draft.resident)}
      </div>
      ${
        activity && !this.asking
          ? html`<div slot="actions" class="row between">
              ${id ? html`<button class="danger" @click=${() => editor.delete(id)}>${t("delete")}</button>` : html`<span></span>`}
              <button class="filled" ?disabled=${!!fault} @click=${() => this.save(activity)}>${id ? t("save") : t("confirm")}</button>
            </div>`
          : nothing
      }
    </home-activity-dialog>`;
  }

  private question(activity: string) {
    const { home, draft } = this;
    const agree = () => {
      this.agreedEnd = draft.end;
      this.save(activity);
    };
    const back = () => {
      ignoreSecondTap();
      this.asking = undefined;
    };
    const text = t("farAhead", {
      activity: home.activity(activity).name,
      time: home.clock.dateAndTime(draft.end),
      ahead: duration(Math.round((draft.end - now()) / HOUR) * HOUR),
    });
    return html`<p role="alert">${text}</p>
      <div class="wrap between">
        <button @click=${back}>${t("notThatLong")}</button>
        <button class="filled" @click=${agree}>${t("saveAnyway")}</button>
      </div>`;
  }

  private field(edge: Edge) {
    const entered = ({ detail }: CustomEvent<Entered>) => {
      this.asking = undefined;
      this.unreadable = {
        ...this.unreadable,
        [edge]: "error" in detail ? detail.error : undefined,
      };
      if ("time" in detail)
        this.editor.open({ ...this.draft, [edge]: detail.time, error: undefined });
    };
    return html`<home-activity-time-field .clock=${this.home.clock} label=${t(edge)} .time=${this.draft[edge]}
      @entered=${entered}></home-activity-time-field>`;
  }

  static override styles = [page, css`.times { display: grid; gap: 8px; }`];
}
