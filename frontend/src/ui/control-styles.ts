import { css } from "lit";

/** Buttons and fields in the manner of Home Assistant's, whose own are no supported API. */
export const controls = css`
  button, .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none;
    max-width: 100%; min-height: 40px; padding: 0 12px; border: 0; border-radius: 20px;
    background: none; color: var(--accent); font: inherit; font-weight: 500;
    text-decoration: none; cursor: pointer; -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:enabled:hover, .button:hover { background-image: linear-gradient(var(--faint) 0 0); }
  }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  button:disabled { opacity: 0.4; cursor: default; }
  .tonal { padding: 0 16px; background-color: color-mix(in srgb, var(--primary-color) 14%, transparent); }
  .filled {
    padding: 0 18px;
    background-color: var(--primary-color); color: var(--text-primary-color);
  }
  .danger { color: var(--error-color); }
  .round { --icon: 24px; width: 40px; padding: 0; color: inherit; }
  .chip {
    --icon: 18px;
    min-height: 36px; border: 1px solid var(--line); border-radius: 8px;
    background-color: var(--surface); color: inherit;
  }
  .chip > :last-child { overflow-wrap: anywhere; }
  .chip[aria-pressed="true"], .picker [aria-pressed="true"] {
    border-color: var(--colour);
    background-color: color-mix(in srgb, var(--colour) 16%, var(--surface));
  }
  .picker { display: grid; grid-template-columns: repeat(auto-fill, minmax(98px, 1fr)); gap: 8px; }
  .picker button {
    --icon: 24px;
    flex-direction: column; gap: 4px; min-height: 68px; padding: 6px 2px;
    border: 2px solid transparent; border-radius: 12px;
    background-color: var(--faint); color: inherit;
    font-size: 12px; font-weight: 400; overflow-wrap: anywhere;
  }
  .picker .icon { color: var(--colour); }
  .picker [aria-pressed="true"] { font-weight: 700; }
  select, input:is([type="date"], [type="time"]) {
    height: 40px; padding: 0 6px; border: 1px solid var(--line); border-radius: 8px;
    background: var(--surface); color: inherit; font: inherit;
  }
  summary { padding: 8px 0; color: var(--secondary-text-color); cursor: pointer; }
`;
