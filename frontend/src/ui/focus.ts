/** Keeps the keyboard's place when the control that has the focus is removed, moved or disabled. */

const FOCUSABLE = "a[href], summary, :is(button, input, select):enabled";

export function focused(): Element | null {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active;
}

function ancestors(node: Node): Node[] {
  const parent = node instanceof ShadowRoot ? node.host : node.parentNode;
  return parent ? [parent, ...ancestors(parent)] : [];
}

function controlsIn(node: Node): HTMLElement[] {
  const { children = [], shadowRoot } = node as Partial<Element>;
  const own = node instanceof HTMLElement && node.matches(FOCUSABLE) ? [node] : [];
  return [...own, ...[...(shadowRoot?.children ?? []), ...children].flatMap(controlsIn)];
}

/** The one place that is being kept. */
let observer: MutationObserver | undefined;
/** A mouse or a finger has no place to keep, and on a phone a focused field opens its picker. */
let byPointer = false;

/** A control, and what was around it in the card or the panel. */
export class Place {
  private readonly around: Node[];
  private readonly earlier: Set<Element>;

  constructor(private readonly control: HTMLElement) {
    const all = ancestors(control);
    const top = all.findLastIndex((node) => node.nodeName.startsWith("HOME-ACTIVITY-"));
    this.around = all.slice(0, top + 1);
    const controls = this.around.slice(-1).flatMap(controlsIn);
    this.earlier = new Set(controls.slice(0, Math.max(controls.indexOf(control), 0)));
  }

  /** Focuses the control or, if that is gone, the nearest one that followed it. */
  focus(): void {
    const takesFocus = (one: HTMLElement) => {
      one.focus({ preventScroll: true });
      return focused() === one && !one.matches(":disabled");
    };
    if (takesFocus(this.control)) return;
    for (const node of this.around.filter((one) => one.isConnected)) {
      const controls = controlsIn(node);
      const next = controls.findLastIndex((one) => this.earlier.has(one)) + 1;
      const nearestFirst = [...controls.slice(next), ...controls.slice(0, next).reverse()];
      if (nearestFirst.some(takesFocus)) return;
    }
  }

  /** From now on, brings the focus back here when a change of the page drops it. */
  keep(): void {
    observer?.disconnect();
    // A frame later, what takes the control's place has been drawn too.
    observer = new MutationObserver(() =>
      requestAnimationFrame(() => {
        const active = focused();
        if (byPointer || !(active === document.body || active?.matches(":disabled"))) return;
        this.focus();
        keepFocus();
      }),
    );
    for (const root of this.around.filter((node) => node instanceof ShadowRoot)) {
      observer.observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    }
  }
}

/** Keeps the place that has the focus now. */
export function keepFocus(): void {
  if (!byPointer) new Place(focused() as HTMLElement).keep();
}

window.addEventListener("pointerdown", () => (byPointer = true), true);
window.addEventListener("keydown", () => (byPointer = false), true);
