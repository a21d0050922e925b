import { css } from "lit";

/** Type, layout and marks, all coloured by the theme's own variables. */
export const base = css`
  :host {
    --text: var(--primary-text-color);
    --surface: var(--card-background-color);
    --line: var(--divider-color);
    --faint: color-mix(in srgb, var(--text) 6%, transparent);
    /* The theme's primary colour is too pale to read as text on white. */
    --accent: color-mix(in srgb, var(--primary-color) 72%, var(--text));
    --colour: var(--primary-color);
    display: block;
    color: var(--text);
    line-height: 1.45;
  }
  * { box-sizing: border-box; }
  h1, h2, h3, p, ul { margin: 0; padding: 0; overflow-wrap: anywhere; }
  h2 { font-size: 18px; font-weight: 500; }
  h3 { font-size: 14px; font-weight: 500; }
  ul { list-style: none; }
  b { font-weight: 500; }
  .muted { color: var(--secondary-text-color); }
  .small { font-size: 12px; }
  .figure { font-variant-numeric: tabular-nums; white-space: nowrap; }
  .row { display: flex; align-items: center; gap: 12px; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; min-width: 0; }
  .stack { display: flex; flex-direction: column; gap: 16px; }
  .stack.tight { gap: 8px; }
  .grow { flex: 1; min-width: 0; }
  .cut { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  .icon { flex: none; width: var(--icon, 20px); height: var(--icon, 20px); fill: currentColor; }
  .initial {
    display: inline-grid; place-content: center;
    font-size: calc(var(--icon, 20px) * 0.85); font-weight: 700;
  }
  .badge {
    --icon: calc(var(--badge, 40px) * 0.58);
    display: grid; place-content: center; flex: none;
    width: var(--badge, 40px); height: var(--badge, 40px); border-radius: 50%;
    background: color-mix(in srgb, var(--colour) 20%, transparent);
  }
  .badge .icon, .tag .icon, .tinted > .icon { color: color-mix(in srgb, var(--colour) 85%, var(--text)); }
  .tag {
    --icon: 16px;
    display: inline-flex; align-items: center; gap: 6px; max-width: 100%; min-height: 26px;
    padding: 3px 10px 3px 8px; border-radius: 13px; font-size: 12px; line-height: 1.25; overflow-wrap: anywhere;
    background: color-mix(in srgb, var(--colour) 14%, transparent);
  }
  .meter { display: block; height: 6px; border-radius: 3px; background: var(--line); overflow: hidden; }
  .meter > span { display: block; height: 100%; border-radius: inherit; background: var(--colour); }
  .segment {
    --icon: 14px;
    display: flex; align-items: center; justify-content: center; gap: 4px; overflow: hidden;
    container-type: inline-size; background: var(--colour); color: #fff;
  }
  @container (max-width: 15px) { .segment > * { display: none; } }

  .note {
    display: flex; gap: 12px; padding: 12px; border-radius: 8px;
    background: color-mix(in srgb, var(--colour) 12%, transparent);
  }
  .note > .icon { color: var(--colour); }
  .problem { --colour: var(--error-color); }
  .empty {
    --badge: 56px;
    display: flex; flex-direction: column; align-items: center; gap: 8px;
    max-width: 440px; margin: auto; padding: 32px 16px; text-align: center;
  }
  .empty h3 { font-size: 16px; }
  .loading { display: grid; gap: 12px; padding: 16px; text-align: center; }
  .bone { height: 36px; border-radius: 8px; background: var(--faint); }
  @media (prefers-reduced-motion: no-preference) {
    .bone { animation: pulse 0.9s ease-in-out infinite alternate; }
    .meter > span { transition: width 0.3s; }
  }
  @keyframes pulse { to { opacity: 0.35; } }
`;
