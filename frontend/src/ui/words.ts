export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
