/** Numbers and lists as the user's language writes them. */

import { common } from "./common";
import { language, locale } from "./translate";

export const percent = (share: number): string =>
  share.toLocaleString(locale(), { style: "percent" });

export const decimal = (value: number, digits = 1): string =>
  value.toLocaleString(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** The model is never certain, whatever the rounding says. */
export const sure = (confidence: number): string =>
  common("sure", { percent: percent(Math.min(confidence, 0.99)) });

export const list = (items: string[]): string =>
  new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(items);
