/** A lane is one tab stop, and the arrow keys, Home and End move along it in time order. */
export function moveFocus(event: KeyboardEvent): void {
  const blocks = [...(event.currentTarget as Element).querySelectorAll("button")].sort(
    (a, b) => Number(a.dataset.start) - Number(b.dataset.start),
  );
  const at = blocks.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: blocks.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  blocks[to]?.focus();
}
