import type { ReactiveController, ReactiveControllerHost } from "lit";
import { messageOf } from "../../data/hass";
import type { Home } from "../../data/home";
import type { Draft, Edit, Question } from "../../data/types";
import { translator } from "../../i18n/translate";
import strings from "../../strings/labelling.json";

const t = translator(strings);

const NOTICE_MS = 6000;

/** Every change that the timeline makes to the labels, and the way back from each. */
export class Editor implements ReactiveController {
  /** The label that the dialog is open on, and the question that it answers. */
  draft?: Draft & { question?: string; error?: string };
  notice?: { text: string; undoable?: boolean; failed?: boolean };
  private readonly edits: Edit[] = [];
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

  get canUndo(): boolean {
    return this.edits.length > 0;
  }

  open(draft?: Editor["draft"]): void {
    this.draft = draft;
    this.host.requestUpdate();
  }

  save(draft: Draft & { activity: string }): Promise<void> {
    const { api, clock } = this.host.home;
    const { name } = this.host.home.activity(draft.activity);
    return this.change(
      api.saveLabel(draft),
      t("labelledDuring", { activity: name, span: clock.span(draft) }),
    );
  }

  delete(label: string): Promise<void> {
    return this.change(this.host.home.api.deleteLabel(label), t("deleted"));
  }

  answer(question: Question["id"], activity: string | null): Promise<void> {
    const done = activity
      ? t("labelled", { activity: this.host.home.activity(activity).name })
      : t("skipped");
    return this.change(this.host.home.api.answer(question, activity), done);
  }

  async undo(): Promise<void> {
    const edit = this.edits.pop();
    if (edit)
      await this.change(
        this.host.home.api.undo(edit).then(() => null),
        t("undone"),
      );
  }

  tell(notice?: Editor["notice"]): void {
    clearTimeout(this.timer);
    this.notice = notice;
    if (notice && !notice.failed) this.timer = window.setTimeout(() => this.tell(), NOTICE_MS);
    this.host.requestUpdate();
  }

  async change(request: Promise<Edit | null>, text: string): Promise<void> {
    try {
      const edit = await request;
      if (edit) this.edits.push(edit);
      this.draft = undefined;
      this.tell({ text, undoable: edit !== null });
    } catch (error) {
      // The dialog stays open, so that what was entered is not lost.
      if (this.draft) this.open({ ...this.draft, error: messageOf(error) });
      else this.tell({ text: messageOf(error), failed: true });
    }
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const typing = (event.composedPath()[0] as Element).matches?.("input, textarea");
    const pressed = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    if (pressed && !typing && !this.draft) this.undo();
  };
}
