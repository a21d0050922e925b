// Returns the texts under an element that are cut off, stick out of it, or break inside a word.
(top) => {
  const found = [];
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const isShown = (element) =>
    element.checkVisibility() || (getComputedStyle(element).display === "contents" && isShown(parentOf(element)));

  function check(text) {
    const limits = [];
    for (let one = parentOf(text); ; one = parentOf(one)) {
      // A chart's blocks show what fits of a name, and some words are for screen readers only.
      if (one.matches(".scroller, .segment, .hidden, .word")) return;
      if (one === top || getComputedStyle(one).overflowX !== "visible") limits.push(one.getBoundingClientRect());
      if (one === top || one.matches("dialog")) break;
    }
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()];
      const sticksOut = (box) => lines.some(({ left, right }) => left < box.left - 1 || right > box.right + 1);
      if (lines.length > 1) found.push(`broken: ${word}`);
      else if (limits.some(sticksOut)) found.push(`cut off: ${text.data.trim()}`);
    }
  }

  function walk(node) {
    if (node instanceof Text && node.data.trim() && isShown(parentOf(node))) check(node);
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) walk(child);
  }

  walk(top);
  return [...new Set(found)];
};
