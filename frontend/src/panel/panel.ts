import {
  mdiBrain,
  mdiCalendarClock,
  mdiChartTimeline,
  mdiCogOutline,
  mdiFloorPlan,
  mdiMenu,
  mdiRobotOutline,
} from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { literal, html as staticHtml } from "lit/static-html.js";
import { currentView, panelAddress, type View } from "../data/address";
import { fire, followLink } from "../data/hass";
import type { Home } from "../data/home";
import { HOUSEHOLD } from "../data/types";
import { icon, iconButton } from "../ui/icons";
import { LiveElement } from "../ui/live-element";
import { SETTINGS } from "../ui/states";
import "./areas/areas";
import "./automations/automations";
import "./model/model";
import "./routine/routine";
import { page } from "./styles";
import "./timeline/timeline";
import { translator } from "../i18n/translate";
import strings from "../strings/panel.json";

const t = translator(strings);

const TABS = [
  {
    path: "/automations",
    name: "automations",
    icon: mdiRobotOutline,
    tag: literal`home-activity-automations`,
  },
  {
    path: "/timeline",
    name: "timeline",
    icon: mdiChartTimeline,
    tag: literal`home-activity-timeline`,
  },
  { path: "/model", name: "model", icon: mdiBrain, tag: literal`home-activity-model` },
  { path: "/areas", name: "areas", icon: mdiFloorPlan, tag: literal`home-activity-areas` },
  {
    path: "/routine",
    name: "routine",
    icon: mdiCalendarClock,
    tag: literal`home-activity-routine`,
  },
] as const;

@customElement("home-activity-panel")
export class Panel extends LiveElement {
  @property({ type: Boolean, reflect: true }) narrow = false;
  @property({ attribute: false }) route = { path: "" };
  @query("main") private main!: HTMLElement;
  /** Where the panel opens. A retrain while it is open must not turn the page. */
  private firstPage?: string;

  /** Whoever was chosen, else the user themselves, else the first resident. */
  private resident({ status, residents }: Home): string {
    const person =
      status.people.find(({ id }) => id === currentView().resident) ??
      residents.find(({ is_user }) => is_user) ??
      residents[0];
    return person?.id ?? HOUSEHOLD;
  }

  private choose(part: keyof View) {
    return ({ detail }: CustomEvent<string | null>) => {
      const view = { ...currentView(), [part]: detail ?? undefined };
      history.replaceState(history.state, "", panelAddress(this.route.path, view));
      this.requestUpdate();
    };
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("route") && changed.get("route")?.path !== this.route.path)
      this.main.scrollTop = 0;
  }

  protected override render() {
    if (this.home) this.firstPage ??= this.home.status.taught ? "/timeline" : "/automations";
    const tabAt = (wanted?: string) => TABS.find(({ path }) => path === wanted);
    const tab = tabAt(this.route.path) ?? tabAt(this.firstPage) ?? TABS[0];
    const menu = this.narrow || this.hass?.dockedSidebar === "always_hidden";
    return html`<header class="row">
        ${menu ? iconButton(mdiMenu, t("sidebar"), () => fire(this, "hass-toggle-menu")) : nothing}
        <h1 class="grow cut">Home Activity</h1>
        ${
          this.home?.status.is_admin
            ? html`<a class="button round" href=${SETTINGS} aria-label=${t("settings")}
                title=${t("settings")} @click=${followLink}>${icon(mdiCogOutline)}</a>`
            : nothing
        }
      </header>
      <nav aria-label="Home Activity">
        ${TABS.map(
          (
            one,
          ) => html`<a href=${panelAddress(one.path, currentView())} aria-current=${one === tab ? "page" : "false"}
            @click=${followLink}>${icon(one.icon)}${t(one.name)}</a>`,
        )}
      </nav>
      <main @resident-chosen=${this.choose("resident")} @date-chosen=${this.choose("date")}>
        ${
          this.home
            ? staticHtml`<${tab.tag} .home=${this.home} .resident=${this.resident(this.home)}></${tab.tag}>`
            : html`<div class="card">${this.absent()}</div>`
        }
      </main>`;
  }

  static override styles = [
    page,
    css`
      :host {
        display: grid; grid-template: var(--header-height, 56px) minmax(0, 1fr) auto / minmax(0, 1fr);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      header, nav { color: var(--app-header-text-color); }
      header {
        grid-area: 1 / 1; gap: 0; padding: 0 12px;
        background: var(--app-header-background-color);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--line));
      }
      h1 { margin-inline: 12px; font-size: 20px; font-weight: 400; }
      nav { grid-area: 1 / 1; justify-self: center; display: flex; }
      nav a {
        display: flex; align-items: center; justify-content: center; gap: 8px; padding: 0 16px;
        border-bottom: 2px solid transparent; color: inherit; text-decoration: none; outline-offset: -4px;
      }
      nav a[aria-current="page"] { border-color: currentColor; font-weight: 500; }
      main { position: relative; grid-area: 2 / 1; padding: 16px; overflow-y: auto; }
      main > * { max-width: 1280px; margin-inline: auto; }
      @media (max-width: 1100px) {
        nav {
          --icon: 24px;
          grid-area: 3 / 1; justify-self: stretch; height: 56px; border-top: 1px solid var(--line);
          background: var(--sidebar-background-color); color: var(--secondary-text-color);
        }
        nav a { flex: auto; flex-direction: column; gap: 0; padding: 0; font-size: 12px; }
        nav a[aria-current="page"] { color: var(--accent); }
      }
      :host([narrow]) main { padding: 12px 8px; }
    `,
  ];
}
