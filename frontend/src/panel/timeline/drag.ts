import type { ReactiveControllerHost } from "lit";
import { MINUTE, now } from "../../data/clock";
import type { Label, Span } from "../../data/types";

const SLOP_PX = 4;
const MAGNET_PX = 5;

export interface Dragged extends Span {
  /** The label being resized. Without one, a new label is being drawn. */
  label?: Label;
}

/** One end of a label, to drag it by. */
export interface Handle {
  label: Label;
  edge: "start" | "end";
}

/** An end that is dragged past the other one leaves the label as it was. */
function resized({ label, edge }: Handle, time: number): Dragged {
  const moved = { ...label, [edge]: time };
  const { start, end } = moved.start < moved.end ? moved : label;
  return { start, end, label };
}

interface Host extends ReactiveControllerHost {
  day: Span;
  /** The times that a drag snaps to when it comes close. */
  edges(): number[];
  dropped(dragged: Dragged): Promise<void>;
}

/** Whether a pointer has set off along the lane. A finger going up or down scrolls the page. */
function sideways(down: PointerEvent, move: PointerEvent): boolean {
  const upright = move.pointerType === "mouse" ? 0 : Math.abs(move.clientY - down.clientY);
  return Math.abs(move.clientX - down.clientX) >= Math.max(SLOP_PX, upright);
}

/** Draws or resizes a label with a mouse, a pen or a finger. */
export class Drag {
  current?: Dragged;

  constructor(private readonly host: Host) {}

  /** Follows a pointer from `down` on `lane`. With a `handle`, its other end stays where it is. */
  begin(down: PointerEvent, lane: HTMLElement, handle?: Handle): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const anchor = this.timeAt(down, lane);
    const listening = new AbortController();
    const on = (type: string, listener: (event: PointerEvent) => void) =>
      window.addEventListener(type, listener as EventListener, { signal: listening.signal });
    const show = (dragged?: Dragged) => {
      this.current = dragged;
      this.host.requestUpdate();
    };
    const abandon = () => {
      listening.abort();
      show();
    };

    on("pointermove", (move) => {
      if (!this.current && !sideways(down, move)) return;
      // Only now, so that a plain tap still clicks the label under it.
      lane.setPointerCapture(down.pointerId);
      const time = this.timeAt(move, lane);
      show(
        handle
          ? resized(handle, time)
          : { start: Math.min(anchor, time), end: Math.max(anchor, time) },
      );
    });
    on("pointerup", async () => {
      listening.abort();
      if (this.current && this.current.start < this.current.end)
        await this.host.dropped(this.current);
      show();
    });
    on("pointercancel", abandon);
    on("keydown", (event) => (event as Event as KeyboardEvent).key === "Escape" && abandon());
  }

  /** Left to the browser, a finger lifted on the move flings, and the next tap only stops that. */
  readonly claim = (event: TouchEvent): void => {
    if (this.current && event.cancelable) event.preventDefault();
  };

  private timeAt({ clientX }: PointerEvent, lane: HTMLElement): number {
    const { start, end } = this.host.day;
    const { left, width } = lane.getBoundingClientRect();
    const perPixel = (end - start) / width;
    const time = start + (clientX - left) * perPixel;
    const step = perPixel > 30 ? 5 * MINUTE : MINUTE;
    const [edge] = this.host
      .edges()
      .filter((one) => Math.abs(one - time) <= MAGNET_PX * perPixel)
      .sort((a, b) => Math.abs(a - time) - Math.abs(b - time));
    const snapped = edge ?? Math.round(time / step) * step;
    return Math.max(start, Math.min(snapped, end, Math.floor(now() / MINUTE) * MINUTE));
  }
}
