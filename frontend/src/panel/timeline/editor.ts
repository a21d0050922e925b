import type { ReactiveController, ReactiveControllerHost } from "lit";
import { messageOf } from "../../data/hass";
import type { Home } from "../../data/home";
import type { Draft, Edit } from "../../data/types";
import { type Step, undoHistory } from "../../data/undo-history";
import { translator } from "../../i18n/translate";
import strings from "../../strings/labelling.json";
import { displacedBy } from "../../ui/displaced";

const t = translator(strings);

const NOTICE_MS = 6000;

/** A label in the dialog, and whether it comes from a recognised episode. */
export type OpenDraft = Draft & { recognised?: boolean; error?: string };

/** It is kept out here because a restart of Home Assistant replaces the whole page. */
let openDraft: OpenDraft | undefined;

/** Every change that the timeline makes to the labels, and the way back from each. */
export class Editor implements ReactiveController {
  /** What the last change did. One that `stays` has to be dismissed. */
  notice?: { text: string; step?: Step; stays?: boolean };
  private undoing = false;
  private timer?: number;

  constructor(private readonly host: ReactiveControllerHost & { home: Home }) {
    host.addController(this);
  }

  hostConnected(): void {
    window.addEventListener("keydown", this.onKey);
  }

  hostDisconnected(): void {
    window.removeEventListener("keydown", this.onKey);
    clearTimeout(this.timer);
  }

  get draft(): OpenDraft | undefined {
    return openDraft;
  }

  /** The step of the notice, for as long as it can be undone. */
  get noticed(): Step | undefined {
    const edit = this.notice?.step?.edit;
    return undoHistory.steps(this.host.home.status).find((step) => step.edit === edit);
  }

  get canUndo(): boolean {
    return undoHistory.steps(this.host.home.status).length > 0;
  }

  open(draft?: OpenDraft): void {
    openDraft = draft;
    this.host.requestUpdate();
  }

  save(draft: Draft & { activity: string }): Promise<void> {
    const { api, clock } = this.host.home;
    const { name } = this.host.home.activity(draft.activity);
    return this.change(
      api.saveLabel(draft),
      t("labelledDuring", { activity: name, span: clock.period(draft) }),
    );
  }

  /** Agrees with an episode. Labels within it stay as they are. */
  confirm(draft: Draft & { activity: string }): Promise<void> {
    const { home } = this.host;
    const text = t("confirmed", {
      activity: home.activity(draft.activity).name,
      span: home.clock.period(draft),
    });
    return this.change(home.api.confirm(draft), text, t("unchanged"));
  }

  delete(label: string): Promise<void> {
    return this.change(this.host.home.api.deleteLabel(label), t("deleted"));
  }

  async undo(step = undoHistory.steps(this.host.home.status).at(-1)): Promise<void> {
    if (!step || this.undoing) return;
    this.undoing = true;
    const request = undoHistory.undo(this.host.home.api, step).then(() => null);
    await this.change(request, t("undone", { change: step.text }));
    this.undoing = false;
  }

  tell(notice?: Editor["notice"]): void {
    clearTimeout(this.timer);
    this.notice = notice;
    if (notice && !notice.stays) this.timer = window.setTimeout(() => this.tell(), NOTICE_MS);
    this.host.requestUpdate();
  }

  /** Waits for a request, and says `text` about its edit, or `otherwise` if it made none. */
  async change(request: Promise<Edit | null>, text: string, otherwise = text): Promise<void> {
    const fromDialog = !!this.draft;
    try {
      const edit = await request;
      if (fromDialog) this.open();
      if (!edit) return this.tell({ text: otherwise });
      const step = { edit: edit.id, text };
      const warnings = [displacedBy(this.host.home, edit), edit.unrecorded && t("unrecorded")]
        .filter(Boolean)
        .join(" ");
      undoHistory.add(step);
      this.tell({ text: warnings ? `${text}. ${warnings}` : text, step, stays: !!warnings });
    } catch (error) {
      // The dialog stays open, so that what was entered is not lost.
      if (fromDialog && this.draft) this.open({ ...this.draft, error: messageOf(error) });
      else this.tell({ text: messageOf(error), stays: true });
    }
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const typing = (event.composedPath()[0] as Element).matches?.("input, textarea");
    const pressed = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    if (pressed && !typing && !this.draft) this.undo();
  };
}
