// A simulated cohort that is followed for heart failure, while other deaths compete and people leave.
import type { DataCalculator, Columns } from "aucalc";

/** Hazards are constant, by the year, so a time is a unit exponential over its hazard. */
export function simulatedFollowUp(calc: DataCalculator): Columns {
  const normals = (count: number, seed: number): Float64Array[] =>
    calc.simulate({ aucs: Array<number>(count).fill(0.5), cases: 1000, controls: 1000, seed }).markers;
  const [age, pressure, peptide, sex] = normals(4, 7) as [Float64Array, Float64Array, Float64Array, Float64Array];
  // Half the sum of two squared normals is a unit exponential.
  const [failure, death, leaving] = [8, 9, 10].map((seed) => {
    const [first, second] = normals(2, seed);
    return first!.map((z, i) => (z ** 2 + second![i]! ** 2) / 2);
  }) as [Float64Array, Float64Array, Float64Array];
  const people = Array.from(age, (z, i) => {
    const logPeptide = 0.4 * z + 0.9 * peptide[i]!;
    const male = sex[i]! > 0;
    const ends = {
      "heart failure":
        failure[i]! / (0.017 * Math.exp(0.45 * z + 0.25 * pressure[i]! + 0.7 * logPeptide + (male ? 0.3 : 0))),
      "other death": death[i]! / (0.028 * Math.exp(0.9 * z)),
      // People enter over ten years, and the study ends four years later.
      censored: Math.min(leaving[i]! / 0.02, 4 + (10 * i) / age.length),
    };
    const [status, years] = Object.entries(ends).reduce((first, end) => (end[1] < first[1] ? end : first));
    return {
      years: Number(years.toFixed(2)),
      status,
      sex: male ? "male" : "female",
      age: Math.round(68 + 8 * z),
      systolic: Math.round(135 + 17 * pressure[i]!),
      bnp: Number((30 * 2 ** logPeptide).toFixed(1)),
    };
  });
  const names = Object.keys(people[0]!) as (keyof (typeof people)[number])[];
  return Object.fromEntries(names.map((name) => [name, people.map((person) => person[name])]));
}
