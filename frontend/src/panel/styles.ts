import { css } from "lit";
import { controls } from "../ui/control-styles";
import { base } from "../ui/styles";

/** What every page of the panel is styled with. */
export const page = [
  base,
  controls,
  css`
    .card {
      min-width: 0; padding: 16px;
      border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--line));
      border-radius: var(--ha-card-border-radius, 12px);
      background: var(--ha-card-background, var(--surface));
      box-shadow: var(--ha-card-box-shadow, none);
    }
    .columns {
      display: grid; gap: 16px;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    }
    .between { justify-content: space-between; }
    .lines > li { padding-block: 10px; border-top: 1px solid var(--line); }
    .lines > li:last-child { padding-bottom: 0; }
    .big { font-size: 28px; line-height: 1.2; }
    .stale { opacity: 0.5; }
  `,
];
