import { mdiMagnifyMinusOutline, mdiMagnifyPlusOutline } from "@mdi/js";
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HOUR, now } from "../../data/clock";
import type { Home } from "../../data/home";
import type { Day, Episode, Piece, Span, Stretch } from "../../data/types";
import { sure } from "../../i18n/format";
import { translator } from "../../i18n/translate";
import strings from "../../strings/timeline.json";
import { controls } from "../../ui/control-styles";
import { iconButton } from "../../ui/icons";
import { place } from "../../ui/parts";
import { base } from "../../ui/styles";
import { areaLaneStyles, areaLanes } from "./area-lanes";
import { chartStyles } from "./chart-styles";
import { Drag, type Dragged, type Handle } from "./drag";
import type { Editor } from "./editor";
import { moveFocus } from "./keys";
import { keyOf } from "./lane";

const t = translator(strings);

const MOST_ZOOM = 16;
const PHONE = "(max-width: 600px)";

/** The lanes of one day on a shared, zoomable time axis. */
@customElement("home-activity-chart")
export class Chart extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) day!: Day;
  @property({ attribute: false }) pieces: Piece[] = [];
  @property({ attribute: false }) marked?: Span;
  @property() resident = "";
  @state() private zoom = matchMedia(PHONE).matches ? 4 : 1;
  @state() private expanded?: string;
  @query(".scroller") private scroller!: HTMLElement;
  private readonly drag = new Drag(this);

  private get episodes(): Episode[] {
    return this.day.episodes[this.resident] ?? [];
  }

  private get editable(): boolean {
    return this.home.person(this.resident).can_label;
  }

  private get mark(): Span | undefined {
    const { marked, day } = this;
    return marked && marked.start < day.end && day.start < marked.end ? marked : undefined;
  }

  edges(): number[] {
    return [...this.episodes, ...this.pieces].flatMap(({ start, end }) => [start, end]);
  }

  async dropped({ start, end, label }: Dragged): Promise<void> {
    if (!label) this.editor.open({ start, end, resident: this.resident });
    else if (start !== label.start || end !== label.end)
      await this.editor.save({ ...label, start, end });
  }

  protected override updated(changed: PropertyValues): void {
    const turned = changed.has("day") && changed.get("day")?.date !== this.day.date;
    if (!turned && !(changed.has("marked") && this.marked)) return;
    const { start, end } = this.day;
    const time = this.mark?.start ?? now() - HOUR;
    if (time > end) return;
    const { scrollWidth, clientWidth } = this.scroller;
    this.scroller.scrollLeft = ((time - start) / (end - start)) * scrollWidth - clientWidth / 2;
  }

  private async zoomBy(factor: number): Promise<void> {
    const { scrollLeft, scrollWidth, clientWidth } = this.scroller;
    const middle = (scrollLeft + clientWidth / 2) / scrollWidth;
    this.zoom *= factor;
    await this.updateComplete;
    this.scroller.scrollLeft = middle * this.scroller.scrollWidth - clientWidth / 2;
  }

  protected override render() {
    const { home, day } = this;
    const hours = (day.end - day.start) / HOUR;
    const step = Math.ceil((matchMedia(PHONE).matches ? 4 : 2) / this.zoom);
    const ticks = Array.from(
      { length: Math.ceil(hours / step) },
      (_, index) => day.start + index * step * HOUR,
    );
    const toggle = (id: string) => {
      this.expanded = id === this.expanded ? undefined : id;
    };
    return html`<div class="row tools">
        <div class="wrap grow"><slot></slot></div>
        ${iconButton(mdiMagnifyMinusOutline, t("zoomOut"), () => this.zoomBy(1 / 2), this.zoom === 1)}
        ${iconButton(mdiMagnifyPlusOutline, t("zoomIn"), () => this.zoomBy(2), this.zoom === MOST_ZOOM)}
      </div>
      <div class="scroller">
        <div class="lanes" style="--zoom:${this.zoom};--tick:${(100 * step) / hours}%">
          <div class="title"></div>
          <div class="axis muted" aria-hidden="true">
            ${ticks.map((start) => html`<span style=${place({ start, end: start }, day)}>${home.clock.hour(start)}</span>`)}
          </div>
          <h3 class="title">${t("recognised")}</h3>
          <div class="lane tall" role="group" aria-label=${t("recognised")} @keydown=${moveFocus}>
            ${repeat(
              this.episodes,
              ({ start }) => start,
              (episode, index) => this.episode(episode, index),
            )}
            ${this.episodes.length ? nothing : this.hint(t("nothingRecognised"))}
          </div>
          <h3 class="title">${t("labels")}</h3>
          ${this.labelLane()}
          ${areaLanes(home, day, this.expanded, toggle)}
          <div class="overlay">
            ${this.mark ? html`<div class="mark" style=${place(this.mark, day)}></div>` : nothing}
            ${now() < day.end ? html`<div class="future" style=${place({ start: now(), end: day.end }, day)}></div>` : nothing}
          </div>
        </div>
      </div>
      <div class="wrap legend muted small">
        <span><i class="open"></i>${t("gateOpen")}</span><span><i class="busy"></i>${t("sensorChanges")}</span>
        ${this.editable ? html`<span class="tip">${t("dragTip")}</span>` : nothing}
      </div>`;
  }

  private hint(text: string) {
    return html`<span class="hint muted small">${text}</span>`;
  }

  private block(
    stretch: Stretch & Pick<Piece, "label">,
    note: string,
    first: boolean,
    open?: () => void,
    inside: unknown = nothing,
  ) {
    const { colour, glyph, name } = this.home.activity(stretch.activity);
    const { label } = stretch;
    // An end that the edge of the day cuts off is given as it really is.
    const start = label && stretch.start <= this.day.start ? label.start : stretch.start;
    const end = label && stretch.end >= this.day.end ? label.end : stretch.end;
    const text = [name, this.home.clock.period({ start, end }), note].filter(Boolean).join(", ");
    return html`<button class="block ${open ? "" : "fixed"}" style="--colour:${colour};${place(stretch, this.day)}"
      aria-label=${text} title=${text} data-start=${stretch.start} tabindex=${first ? 0 : -1}
      @click=${open ?? (() => this.editor.tell({ text }))}
    ><span class="face">${glyph}<span class="name cut">${name}</span></span>${inside}</button>`;
  }

  private episode(episode: Episode, index: number) {
    const open = () => this.editor.open({ ...episode, resident: this.resident, recognised: true });
    const note = sure(episode.confidence);
    return this.block(episode, note, index === 0, this.editable ? open : undefined);
  }

  private labelLane() {
    const dragged = this.drag.current;
    const { draft } = this.editor;
    const ghost = dragged ?? (draft?.id ? undefined : draft);
    const begin = (event: PointerEvent) => {
      const handle = (event.target as { handle?: Handle }).handle;
      if (this.editable) this.drag.begin(event, event.currentTarget as HTMLElement, handle);
    };
    return html`<div class="lane tall labels ${this.editable ? "editable" : ""}" role="group" aria-label=${t("labels")}
      @pointerdown=${begin} @touchmove=${this.drag.claim} @keydown=${moveFocus}>
      ${repeat(
        this.pieces,
        (piece) => keyOf(piece, this.pieces),
        (piece, index) => this.piece(piece, index),
      )}
      ${this.pieces.length || ghost ? nothing : this.hint(this.editable ? t("dragHere") : t("noLabels"))}
      ${ghost ? html`<div class="ghost" style=${place(ghost, this.day)}><b class="small figure">${this.home.clock.period(ghost)}</b></div>` : nothing}
    </div>`;
  }

  private piece(piece: Piece, index: number) {
    const { label, note, start, end } = piece;
    const id = label?.id;
    if (!id || !this.home.person(label.resident).can_label)
      return this.block(piece, note, index === 0);
    const handles = html`
      ${start === label.start ? html`<span class="handle start" .handle=${{ label, edge: "start" }}></span>` : nothing}
      ${end === label.end ? html`<span class="handle end" .handle=${{ label, edge: "end" }}></span>` : nothing}`;
    const remove = (event: KeyboardEvent) => {
      // Held down, the key would go on to the label that takes this one's place.
      if (["Delete", "Backspace"].includes(event.key) && !event.repeat) this.editor.delete(id);
    };
    return html`<span @keydown=${remove}>${this.block(piece, note, index === 0, () => this.editor.open(label), handles)}</span>`;
  }

  static override styles = [base, controls, chartStyles, areaLaneStyles];
}
