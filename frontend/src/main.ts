// Home Assistant swaps `customElements` and `HTMLElement` for its own while it starts. From a warm
// cache this file runs first, and whatever it had defined by then would be lost.
await customElements.whenDefined("home-assistant");

// A page left open across an update loads the new bundle beside the old one.
if (!customElements.get("home-activity-card")) {
  await import("./card/card");
  await import("./panel/panel");
}

export {};
