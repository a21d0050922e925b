export const sum = (values: number[]): number => values.reduce((total, one) => total + one, 0);
