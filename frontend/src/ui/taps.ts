/** The second tap of a double tap lands on whatever the first one brought up. This swallows it. */

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 24;

let latest: PointerEvent | undefined;
let first: PointerEvent | undefined;

/** Call this when a tap changes what is under the finger. */
export function ignoreSecondTap(): void {
  first = latest;
}

function isSecondTap(): boolean {
  return (
    !!first &&
    !!latest &&
    latest !== first &&
    latest.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(latest.clientX - first.clientX, latest.clientY - first.clientY) < SAME_SPOT_PX
  );
}

function swallow(event: Event): void {
  if (!isSecondTap()) return;
  event.stopImmediatePropagation();
  if (event.type !== "touchstart") event.preventDefault();
}

window.addEventListener(
  "pointerdown",
  (event) => {
    latest = event;
  },
  true,
);
window.addEventListener(
  "keydown",
  () => {
    latest = undefined;
  },
  true,
);
// Home Assistant's own cards act on the end of a touch, not on the click.
for (const type of ["pointerdown", "touchstart", "touchend", "mousedown", "click"]) {
  window.addEventListener(type, swallow, true);
}
