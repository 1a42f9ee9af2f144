import type { ModelsResult } from "aucalc";
import { shortPercent } from "../../figure/format.ts";

export interface TheoryRow {
  label: string;
  /** Net benefit is on another scale than the rest. */
  charted: boolean;
  /** For each model. */
  pairs: { observed: number; expected: number | undefined }[];
}

/** Each apparent measure, beside what normal theory predicts from the model's apparent AUC. */
export function comparedWithTheory({ models }: ModelsResult): TheoryRow[] {
  type Model = (typeof models)[number];
  const row = (
    label: string,
    observed: (model: Model) => number,
    expected: (model: Model) => number | undefined,
    charted = true,
  ): TheoryRow => ({
    label,
    charted,
    pairs: models.map((model) => ({ observed: observed(model), expected: expected(model) })),
  });
  const atThresholds = (name: "youden" | "netBenefit" | "relativeUtility", label: string): TheoryRow[] =>
    models[0]!.atThreshold.map(({ threshold }, j) =>
      row(
        `${label} at ${shortPercent(threshold)}`,
        (model) => model.atThreshold[j]![name].estimate,
        ({ expected }) => expected?.[name][j],
        name !== "netBenefit",
      ),
    );
  return [
    row(
      "Discrimination slope",
      ({ slope }) => slope.estimate,
      ({ expected }) => expected?.slope,
    ),
    ...atThresholds("youden", "Youden index"),
    ...atThresholds("netBenefit", "Net benefit"),
    ...atThresholds("relativeUtility", "Relative utility"),
    ...models[0]!.atSpecificity.map(({ specificity }, j) =>
      row(
        `Sensitivity at specificity ${shortPercent(specificity)}`,
        (model) => model.atSpecificity[j]!.sensitivity.estimate,
        ({ expected }) => expected?.sensitivity[j],
      ),
    ),
  ];
}
