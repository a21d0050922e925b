import type { Connection } from "./hass";
import type { Absent, Status } from "./types";

const RETRY_MS = 5000;

/**
 * The live status. It subscribes again by itself, because after a restart the connection is back
 * before the integration's commands are, and the library's own attempt would fail for good.
 */
export class Feed {
  private unsubscribe?: () => Promise<void>;
  private timer?: number;
  private closed = false;

  constructor(
    private readonly connection: Connection,
    private readonly receive: (status: Status | Absent) => void,
  ) {
    connection.addEventListener("ready", this.open);
    connection.addEventListener("disconnected", this.forget);
    this.open();
  }

  close(): void {
    this.closed = true;
    this.connection.removeEventListener("ready", this.open);
    this.connection.removeEventListener("disconnected", this.forget);
    // It fails only when the connection is gone, and the subscription with it.
    this.unsubscribe?.().catch(() => {});
    this.forget();
  }

  private readonly forget = (): void => {
    clearTimeout(this.timer);
    this.unsubscribe = undefined;
  };

  private readonly open = async (): Promise<void> => {
    this.forget();
    try {
      this.unsubscribe = await this.connection.subscribeMessage(
        this.receive,
        { type: "home_activity/subscribe" },
        { resubscribe: false },
      );
      if (this.closed) this.close();
    } catch (error) {
      if (this.closed) return;
      const denied = (error as { code?: string }).code === "unauthorized";
      this.receive({ state: denied ? "unauthorized" : "starting" });
      if (!denied) this.timer = window.setTimeout(this.open, RETRY_MS);
    }
  };
}
