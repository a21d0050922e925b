import { LitElement, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { Api } from "../data/api";
import { Clock } from "../data/clock";
import { Feed } from "../data/feed";
import type { Hass } from "../data/hass";
import { Home, inUserLanguage } from "../data/home";
import type { Absent, Status } from "../data/types";
import { keepFocus } from "./focus";
import { absent } from "./states";

const TICK_MS = 20_000;

const SETTINGS = ["connection", "locale", "config"] as const;

function differs(keys: readonly (keyof Hass)[], next?: Hass, last?: Hass): boolean {
  return keys.some((key) => next?.[key] !== last?.[key]);
}

/** `hass` is replaced on every state change in the house, and hardly any of them concern us. */
function hasChanged(next?: Hass, last?: Hass): boolean {
  return differs([...SETTINGS, "localize", "dockedSidebar"], next, last);
}

/** What the card and the panel share: a `home` that follows the server and the clock. */
export class LiveElement extends LitElement {
  @property({ attribute: false, hasChanged }) hass?: Hass;
  @state() protected status?: Status | Absent;
  protected home?: Home;
  private tools?: [Api, Clock];
  private feed?: Feed;
  private ticker?: number;

  constructor() {
    super();
    // A screen reader clicks without a key, and Tab has moved the focus only once it is released.
    for (const type of ["keydown", "keyup", "click"]) this.addEventListener(type, keepFocus, true);
  }

  /** What to show while there is no `home`. */
  protected absent() {
    return absent(this.status, Boolean(this.hass?.user?.is_admin));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.ticker = window.setInterval(() => this.requestUpdate("status", undefined), TICK_MS);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.ticker);
    this.feed?.close();
    this.feed = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hass) return;
    if (this.isConnected) {
      this.feed ??= new Feed(this.hass.connection, (status) => {
        this.status = status;
      });
    }
    // New tools make every view fetch again, which newly loaded translations are no reason for.
    const last = changed.get("hass");
    if (!this.tools || (last && differs(SETTINGS, this.hass, last))) {
      const clock = new Clock(this.hass);
      this.tools = [new Api(this.hass.connection, this.hass.callApi, clock.timeZone), clock];
    }
    this.home =
      this.status?.state === "ready"
        ? new Home(inUserLanguage(this.status, this.hass), ...this.tools)
        : undefined;
  }
}
