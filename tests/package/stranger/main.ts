import { load, type SensitivityResult } from "aucalc";
import type { AucCalc } from "aucalc/element";
// oxlint-disable-next-line import/no-unassigned-import
import "aucalc/element";

function show(id: string, result: SensitivityResult | undefined): void {
  document.querySelector<HTMLOutputElement>(id)!.value = result?.sensitivity.toFixed(4) ?? "";
}

const calc = await load();
show("#library", calc.sensitivity({ auc: 0.8, specificity: 0.9 }));

const element = document.createElement("auc-calc") as AucCalc<"sensitivity">;
element.auc = 0.8;
element.specificity = 0.9;
element.show = "answer roc";
element.caseLabel = "Sepsis";
element.addEventListener("result", () => show("#element", element.result));
document.body.append(element);

export function mistakes(): void {
  // @ts-expect-error A number cannot be text.
  calc.utility({ auc: "0.8" });
  // @ts-expect-error A figure without a default is required.
  calc.increment({ newAuc: 0.8 });
  // @ts-expect-error So is a view of data's outcome.
  calc.marker({}, { marker: "level" });
  // @ts-expect-error There is no such shape.
  calc.accuracy({ auc: 0.8, model: "normal" });
  // @ts-expect-error This view has no threshold.
  element.threshold = 0.2;
}
