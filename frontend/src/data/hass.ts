/** The little of Home Assistant's frontend object that the card and the panel use. */

import { common } from "../i18n/common";

export interface Connection {
  sendMessagePromise<T>(message: object): Promise<T>;
  subscribeMessage<T>(
    receive: (event: T) => void,
    message: object,
    options: { resubscribe: boolean },
  ): Promise<() => Promise<void>>;
  addEventListener(type: "ready" | "disconnected", listener: () => void): void;
  removeEventListener(type: "ready" | "disconnected", listener: () => void): void;
}

export interface ServerError {
  /** The server's are words. The library gives a number when it has no connection. */
  code?: string | number;
  message?: string;
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: Record<string, string> | null;
}

export interface RegistryEntry {
  entity_id: string;
  platform: string;
  device_id?: string;
  translation_key?: string;
}

export interface Hass {
  connection: Connection;
  callApi(method: "POST", path: string, body: object): Promise<unknown>;
  config: { time_zone: string };
  entities: Record<string, RegistryEntry>;
  states: Record<string, { attributes: { resident_id?: string | null } }>;
  user?: { is_admin: boolean };
  locale: {
    language: string;
    time_format: "language" | "system" | "12" | "24";
    time_zone: "local" | "server";
  };
  localize(key: string): string;
  dockedSidebar: string;
}

export function fire(from: EventTarget, type: string, detail?: unknown): void {
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Follows a link without loading the page again, unless it is meant for another tab. */
export function followLink(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", (event.currentTarget as HTMLAnchorElement).href);
  fire(window, "location-changed");
}

export function messageOf(error: unknown): string {
  const { code, message, translation_key } = error as ServerError;
  if (code === "unauthorized") return common("notAllowed");
  if (code === "unknown_command") return common("notRunning");
  // A page sends ids, which the server's own message would quote.
  if (translation_key === "unknown_resident") return common("residentGone");
  if (translation_key === "unknown_activity") return common("activityGone");
  if (!message || typeof code === "number") return common("connectionLost");
  return translation_key ? message : common("unexpected", { message });
}
