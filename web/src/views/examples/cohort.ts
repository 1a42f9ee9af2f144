// A simulated cohort, shaped like that of Pencina's table 1.
import type { DataCalculator, Columns } from "aucalc";

/** The seed is one whose four nested models come close to the paper's AUCs. */
export function simulatedCohort(calc: DataCalculator): Columns {
  const { outcomes, markers } = calc.simulate({
    aucs: [0.57, 0.611, 0.608, 0.724, 0.673],
    cases: 203,
    controls: 2917,
    seed: 215,
  });
  const [sex, bmi, pressure, age, peptide] = markers as [
    Float64Array,
    Float64Array,
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  const inUnits = (values: Float64Array, places: number, unit: (z: number) => number): number[] =>
    Array.from(values, (z) => Number(unit(z).toFixed(places)));
  return {
    fibrillation: Array.from(outcomes, (outcome) => (outcome ? "yes" : "no")),
    sex: Array.from(sex, (z) => (z > 0.1 ? "male" : "female")),
    bmi: inUnits(bmi, 1, (z) => 27.5 + 4 * z),
    systolic: inUnits(pressure, 0, (z) => 127 + 17 * z),
    age: inUnits(age, 0, (z) => 57 + 9 * z),
    bnp: inUnits(peptide, 1, (z) => 12 * 2 ** z),
  };
}
