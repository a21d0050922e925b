import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { duration } from "../../data/clock";
import type { Home } from "../../data/home";
import { translator } from "../../i18n/translate";
import strings from "../../strings/labelling.json";
import "../../ui/dialog";
import { activityPicker } from "../../ui/parts";
import { problem } from "../../ui/states";
import { page } from "../styles";
import type { Editor } from "./editor";
import "./time-field";
import type { Entered } from "./time-field";

const t = translator(strings);

type Edge = "start" | "end";

/** Sets a label's times and activity. Tapping an activity saves it. */
@customElement("home-activity-label-dialog")
export class LabelDialog extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) draft!: NonNullable<Editor["draft"]>;
  @state() private unreadable: Partial<Record<Edge, string>> = {};
  private saving = false;

  /** Why the times cannot be saved, if they cannot. */
  private get fault(): string | undefined {
    const { start, end } = this.draft;
    return (
      this.unreadable.start ??
      this.unreadable.end ??
      (start < end ? undefined : t("endBeforeStart"))
    );
  }

  private async save(activity: string): Promise<void> {
    const { draft, editor } = this;
    if (this.saving || this.fault) return;
    this.saving = true;
    if (draft.recognised && activity === draft.activity)
      await editor.confirm({ ...draft, activity });
    else await editor.save({ ...draft, activity });
    this.saving = false;
  }

  protected override render() {
    const { home, editor, draft, fault } = this;
    const { id, activity, start, end } = draft;
    return html`<home-activity-dialog
      heading=${id ? t("editLabel") : t("whatHappened")}
      subheading=${home.who(draft.resident) + (fault ? "" : ` · ${duration(end - start)}`)}
      @closed=${() => editor.open()}
    >
      <div class="stack">
        <div class="times">${this.field("start")}${this.field("end")}</div>
        ${problem(fault ?? draft.error)}
        ${activityPicker(home, (chosen) => this.save(chosen), activity)}
      </div>
      ${
        activity
          ? html`<div slot="actions" class="row between">
              ${id ? html`<button class="danger" @click=${() => editor.delete(id)}>${t("delete")}</button>` : html`<span></span>`}
              <button class="filled" ?disabled=${!!fault} @click=${() => this.save(activity)}>${id ? t("save") : t("confirm")}</button>
            </div>`
          : nothing
      }
    </home-activity-dialog>`;
  }

  private field(edge: Edge) {
    const entered = ({ detail }: CustomEvent<Entered>) => {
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
