/** The second tap of a double tap lands on whatever the first one brought up. This swallows it. */

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 24;

let latest: PointerEvent | undefined;
let first: PointerEvent | undefined;

/** Call this when a tap changes what is under the finger. */
export function ignoreSecondTap(): void {
  first = latest;
}

function isSameSpot(one: PointerEvent, other: PointerEvent): boolean {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_SPOT_PX;
}

function isSecondTap(): boolean {
  return (
    !!first &&
    !!latest &&
    latest !== first &&
    latest.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    isSameSpot(latest, first)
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
// A drag is not the first half of a double tap, and neither is a key.
window.addEventListener(
  "pointerup",
  (event) => {
    if (latest && !isSameSpot(latest, event)) latest = undefined;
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
