export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** The model is never certain, whatever the rounding says. */
export const sure = (confidence: number): string => `${percent(Math.min(confidence, 0.99))} sure`;

export const sum = (values: number[]): number => values.reduce((total, one) => total + one, 0);

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
