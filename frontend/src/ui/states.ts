/** What shows in place of content that is loading, empty or out of reach. */

import { mdiAlertCircleOutline, mdiHomeSearchOutline, mdiLockOutline, mdiTimerSand } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { followLink, messageOf } from "../data/hass";
import type { Absent, Status } from "../data/types";
import { common } from "../i18n/common";
import { icon } from "./icons";

export const SETTINGS = "/config/integrations/integration/home_activity";

export function empty(path: string, title: string, text: string, action: unknown = nothing) {
  return html`<div class="empty">
    <span class="badge">${icon(path)}</span>
    <h3>${title}</h3>
    <p class="muted">${text}</p>
    ${action}
  </div>`;
}

export function loading(rows: number, text = common("loading")): TemplateResult {
  return html`<div class="loading" role="status">
    ${Array.from({ length: rows }, () => html`<div class="bone"></div>`)}
    <span class="muted small">${text}</span>
  </div>`;
}

export function failure(error: unknown, retry: () => void): TemplateResult {
  const again = html`<button class="tonal" @click=${retry}>${common("tryAgain")}</button>`;
  return html`<div class="problem" role="alert">
    ${empty(mdiAlertCircleOutline, common("notLoaded"), messageOf(error), again)}
  </div>`;
}

export function problem(message?: string): TemplateResult | typeof nothing {
  return message
    ? html`<p class="note problem" role="alert">${icon(mdiAlertCircleOutline)}${message}</p>`
    : nothing;
}

export function absent(status: Status | Absent | undefined, isAdmin: boolean): TemplateResult {
  const settings = html`<a class="button tonal" href=${SETTINGS} @click=${followLink}>${common("openSettings")}</a>`;
  const broken = (path: string, title: string, hint: string) =>
    isAdmin ? empty(path, title, hint, settings) : empty(path, title, common("askAnAdmin"));
  switch (status?.state) {
    case "not_set_up":
      return broken(mdiHomeSearchOutline, common("notRunning"), common("notRunningHint"));
    case "failed":
      return broken(mdiAlertCircleOutline, common("failed"), common("failedHint"));
    case "starting":
      return empty(mdiTimerSand, common("starting"), common("startingHint"));
    case "unauthorized":
      return empty(mdiLockOutline, common("noAccess"), common("noAccessHint"));
    default:
      return loading(3);
  }
}
