import { measures } from "../shared/measures.ts";
import { nameAtSpecificity, nameAtThreshold } from "../shared/rows.ts";
import type { Scored } from "./values.ts";

export interface TheoryRow {
  label: string;
  /** Net benefit is on another scale than the rest. */
  charted: boolean;
  /** For each model. */
  pairs: { observed: number; expected: number | undefined }[];
}

/** Each apparent measure, beside what normal theory predicts from the model's apparent AUC. */
export function comparedWithTheory({ models }: Scored): TheoryRow[] {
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
  const atThresholds = (name: "youden" | "netBenefit" | "relativeUtility"): TheoryRow[] =>
    models[0]!.atThreshold.map(({ threshold }, j) =>
      row(
        nameAtThreshold(name, threshold),
        (model) => model.atThreshold[j]![name].estimate,
        ({ expected }) => expected?.[name][j],
        name !== "netBenefit",
      ),
    );
  return [
    row(
      measures.slope.name,
      ({ slope }) => slope.estimate,
      ({ expected }) => expected?.slope,
    ),
    ...atThresholds("youden"),
    ...atThresholds("netBenefit"),
    ...atThresholds("relativeUtility"),
    ...models[0]!.atSpecificity.map(({ specificity }, j) =>
      row(
        nameAtSpecificity("sensitivity", specificity),
        (model) => model.atSpecificity[j]!.sensitivity.estimate,
        ({ expected }) => expected?.sensitivity[j],
      ),
    ),
  ];
}
