import { css } from "lit";

export const chartStyles = css`
  :host { --title: 132px; }
  .tools { align-items: start; gap: 4px; margin-bottom: 8px; }
  .tools .wrap { gap: 4px; }
  .scroller { overflow-x: auto; scrollbar-width: thin; direction: ltr; scroll-padding-left: var(--title); }
  .lanes {
    position: relative; display: grid; grid-template-columns: var(--title) minmax(0, 1fr);
    width: calc(var(--title) + (100% - var(--title)) * var(--zoom));
    user-select: none; -webkit-user-select: none;
  }
  .title {
    position: sticky; left: 0; z-index: 2; display: flex; align-items: center; min-width: 0;
    padding-inline-end: 6px; background: var(--surface);
  }
  .axis { position: relative; height: 22px; overflow: hidden; font-size: 11px; }
  .axis span { position: absolute; bottom: 0; padding: 0 0 2px 4px; border-left: 1px solid var(--line); white-space: nowrap; }
  .lane {
    position: relative; min-height: 32px; border-bottom: 1px solid var(--line);
    background: linear-gradient(90deg, var(--faint) 1px, transparent 0) 0 0 / var(--tick) 100%;
  }
  .tall { height: 52px; }
  .labels { background-color: color-mix(in srgb, var(--text) 3%, transparent); }
  /* A sideways swipe here labels. Everywhere else it scrolls. */
  .editable, .editable * { touch-action: pan-y; }
  .editable { cursor: crosshair; }
  .hint {
    position: sticky; left: var(--title); display: inline-flex; align-items: center;
    height: 100%; padding-inline: 12px; pointer-events: none;
  }
  .overlay { position: absolute; inset: 22px 0 0 var(--title); pointer-events: none; overflow: hidden; }
  .mark {
    position: absolute; height: 100%; min-width: 6px; border: 2px solid var(--warning-color); border-radius: 4px;
    background: color-mix(in srgb, var(--warning-color) 15%, transparent);
  }
  .future {
    position: absolute; height: 100%; border-left: 2px solid var(--error-color);
    background: repeating-linear-gradient(135deg, var(--faint) 0 1px, transparent 1px 7px);
  }

  .block {
    --icon: 16px;
    position: absolute; top: 6px; bottom: 6px; gap: 4px; min-width: 2px; min-height: 0; padding: 0;
    container-type: inline-size; border-radius: 4px;
    background-color: color-mix(in srgb, var(--colour) 30%, var(--surface));
    box-shadow: inset 0 -3px var(--colour), 0 0 0 0.5px var(--surface);
    color: inherit; font-size: 12px;
  }
  .face {
    position: sticky; left: calc(var(--title) + 6px); right: 6px;
    display: flex; align-items: center; gap: 4px; min-width: 0; pointer-events: none;
  }
  .face .icon { color: color-mix(in srgb, var(--colour) 65%, var(--text)); }
  .block:focus-visible { z-index: 1; }
  .labels .fixed {
    background-image: repeating-linear-gradient(135deg, var(--faint) 0 4px, transparent 4px 8px);
  }
  @container (max-width: 76px) { .block .name { display: none; } }
  @container (max-width: 15px) { .block .icon { display: none; } }
  .handle { position: absolute; top: 0; bottom: 0; width: min(10px, 30%); cursor: ew-resize; }
  .handle.start { left: 0; }
  .handle.end { right: 0; }
  .handle::after {
    content: ""; position: absolute; inset: 12px calc(50% - 1px) 14px;
    border-radius: 1px; background: var(--text); opacity: 0;
  }
  .block:hover .handle::after { opacity: 0.6; }
  @media (pointer: coarse) {
    .handle { width: min(20px, 30%); }
    @container (min-width: 36px) { .handle::after { opacity: 0.4; } }
  }
  .ghost {
    position: absolute; z-index: 3; top: 3px; bottom: 3px; display: flex; justify-content: center;
    border: 2px solid var(--primary-color); border-radius: 6px; pointer-events: none;
    background: color-mix(in srgb, var(--primary-color) 25%, transparent);
  }
  .ghost b {
    position: absolute; bottom: calc(100% + 6px); padding: 2px 8px; border-radius: 4px;
    background: var(--text); color: var(--surface);
  }
  @media (max-width: 600px) {
    :host { --title: 88px; }
    h3.title { font-size: 12px; }
  }
`;
