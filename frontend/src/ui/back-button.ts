import type { ReactiveController, ReactiveControllerHost } from "lit";

const KEY = "homeActivityDialog";

/** Going back takes a moment, and a dialog that opens meanwhile must not be the one it closes. */
let wentBack: Promise<unknown> = Promise.resolve();

/** Gives a dialog an entry in the browser's history, so that Back closes it and stays on the page. */
export class BackButton implements ReactiveController {
  private depth?: number;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly close: () => void,
  ) {
    host.addController(this);
  }

  async hostConnected(): Promise<void> {
    await wentBack;
    // Home Assistant leaves the entry of a dialog of its own, such as the card editor, as soon as
    // the browser returns to it, and that closes the dialog.
    this.depth = undefined;
    if (!this.host.isConnected || history.state?.dialog) return;
    this.depth = (history.state?.[KEY] ?? 0) + 1;
    history.pushState({ [KEY]: this.depth }, "");
    window.addEventListener("popstate", this.onMove);
  }

  hostDisconnected(): void {
    window.removeEventListener("popstate", this.onMove);
    if (!this.depth || history.state?.[KEY] !== this.depth) return;
    wentBack = new Promise((done) => window.addEventListener("popstate", done, { once: true }));
    history.back();
  }

  private readonly onMove = (): void => {
    if ((history.state?.[KEY] ?? 0) < (this.depth ?? 0)) this.close();
  };
}
