import { mdiCheckCircleOutline } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { fire, followLink, messageOf } from "../../data/hass";
import { type AutomationDraft, cautionToSave, type Tried } from "../../data/preview";
import type { Named } from "../../data/types";
import { list } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import recipes from "../../strings/automations.json";
import strings from "../../strings/create.json";
import { icon } from "../../ui/icons";
import { problem } from "../../ui/states";
import { Page } from "../page";
import { page } from "../styles";
import { field, fieldStyles } from "./field";

const t = translator(strings);
const recipeName = translator(recipes);

/** Each has an input of the blueprint, named `<moment>_actions`. */
const MOMENTS = {
  lights: [],
  night: ["night", "morning"],
  away: ["away", "home"],
  activity: ["start", "end"],
} as const;
const [NOTHING, LIGHTS_OFF] = ["", "lights_off"];
/** Home Assistant answers before it has loaded an automation. */
const [LOOKS, LOOK_EVERY_MS] = [30, 500];

function actionsFor(choice = NOTHING): object[] {
  if (choice === NOTHING) return [];
  return choice === LIGHTS_OFF
    ? [{ action: "light.turn_off", target: { entity_id: "all" } }]
    : [{ action: "scene.turn_on", target: { entity_id: choice } }];
}

/** Makes the automation that the week shows. */
@customElement("home-activity-create")
export class CreateCard extends Page {
  @property({ attribute: false }) tried!: Tried;
  @property({ attribute: false }) scenes: Named[] = [];
  /** What to do at each moment: a scene's entity id, or one of the two constants. */
  @state() private actions: Record<string, string> = { night: LIGHTS_OFF, away: LIGHTS_OFF };
  @state() private busy = false;
  @state() private error?: string;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("tried") && changed.get("tried")?.automation?.id !== this.tried.automation?.id)
      this.error = undefined;
  }

  private get alias(): string {
    const { recipe, area = "", resident = "", activity = null } = this.tried.request;
    const { name } = this.home.rooms([area])[0] ?? this.home.person(resident);
    if (recipe === "lights") return t("lightsName", { room: name });
    return recipe === "activity"
      ? `${this.home.activity(activity).name} (${name})`
      : recipeName(recipe);
  }

  private async create({ id, use_blueprint }: AutomationDraft): Promise<void> {
    const { alias, tried, home } = this;
    const actions = MOMENTS[tried.request.recipe].map((moment) => [
      `${moment}_actions`,
      actionsFor(this.actions[moment]),
    ]);
    const input = { ...use_blueprint.input, ...Object.fromEntries(actions) };
    const isAwaited = () => {
      const now = this.tried.automation;
      return this.isConnected && now?.id === id && !now.existing;
    };
    [this.busy, this.error] = [true, undefined];
    try {
      await home.api.saveAutomation(`${id}${Date.now()}`, {
        alias,
        use_blueprint: { ...use_blueprint, input },
      });
      if (tried.caution?.step !== tried.caution?.saved)
        await home.api.change("set_caution", cautionToSave(tried));
      for (let look = 0; look < LOOKS && isAwaited(); look++) {
        fire(this, "outdated");
        await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
      }
      if (isAwaited()) this.error = t("notLoaded");
    } catch (error) {
      this.error = messageOf(error);
    }
    this.busy = false;
  }

  protected override render() {
    return html`<section class="card stack tight">
      <h2>${t("title")}</h2>
      ${this.content()}
    </section>`;
  }

  private content() {
    const { automation, caution, request } = this.tried;
    if (!automation) return html`<p class="muted">${t("adminsOnly")}</p>`;
    const { existing, lacks, sensor, lights, motion } = automation;
    if (existing) {
      return html`<p class="note made" role="status">${icon(mdiCheckCircleOutline)}${t("made")}</p>
        <div><a class="button tonal" href="/config/automation/edit/${existing}" @click=${followLink}>${t("open")}</a></div>`;
    }
    if (lacks)
      return html`<p>${lacks === "lights" ? t("noLights") : t("noSensor", { sensor })}</p>`;
    const options = [
      { id: NOTHING, name: t("nothing") },
      { id: LIGHTS_OFF, name: t("lightsOff") },
      ...this.scenes.map(({ id, name }) => ({ id, name: t("scene", { name }) })),
    ];
    return html`${lights.length ? html`<p>${t("switches", { lights: list(lights), motion: list(motion) })}</p>` : nothing}
      ${MOMENTS[request.recipe].map((moment) =>
        field(t(moment), options, this.actions[moment] ?? NOTHING, (id) => {
          this.actions = { ...this.actions, [moment]: id };
        }),
      )}
      <p class="muted small">${t("yours")} ${caution?.step !== caution?.saved ? t("savesCaution") : nothing}</p>
      ${problem(this.error)}
      <div><button class="filled" ?disabled=${this.busy} @click=${() => this.create(automation)}>${t("create")}</button></div>`;
  }

  static override styles = [page, fieldStyles, css`.made { --colour: var(--success-color); }`];
}
