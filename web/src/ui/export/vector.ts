// What SVG and PDF both need of a shape.

/** A hundredth of a unit is 2 µm. What lies far outside a plot is kept within what every reader can hold. */
export const numeral = (value: number): string => String(Math.round(100 * Math.min(1e6, Math.max(-1e6, value))) / 100);

export const numerals = (...values: number[]): string => values.map(numeral).join(" ");

export function pairs(places: number[]): [x: number, y: number][] {
  return Array.from({ length: places.length / 2 }, (_, i) => [places[2 * i]!, places[2 * i + 1]!]);
}

/** Of `#rrggbb` or `#rrggbbaa`. */
export const opacityOf = (colour: string): number => Number.parseInt(colour.slice(7) || "ff", 16) / 255;
