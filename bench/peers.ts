// Markers, logistic models and power, beside R and Python.
import type { Estimate } from "aucalc";
import { dropFile, withPage } from "./browser.ts";
import { contest, type Timing } from "./contest.ts";
import { calc, columnsOf, sample, writeCsv, writeDoubles } from "./inputs.ts";
import { median, timed } from "./report.ts";

const whole = ({ estimate, low, high }: Estimate): Timing["answer"] => [estimate, low, high];
const limits = ({ low, high }: Estimate): Timing["answer"] => [low, high];

async function timeDrop(csv: string): Promise<Timing> {
  const drops: Awaited<ReturnType<typeof dropFile>>[] = [];
  while (drops.length < 3) drops.push(await withPage("marker", (page) => dropFile(page, csv)));
  return { ms: median(drops.map(({ ms }) => ms)), answer: whole(drops[0]!.auc) };
}

function powers(): number[] {
  const study = { auc: 0.7, otherAuc: 0.8, correlation: 0.5, cases: 60, controls: 60 };
  const { aucTest, partialTest } = calc.power({ ...study, runs: 100, replicates: 200, sizes: [] });
  return [aucTest!.estimate, partialTest!.estimate];
}

export function benchPeers(): Promise<void> {
  const { outcome, markers } = writeDoubles("million", sample(1e6, 2));
  const [score, other] = markers as [Float64Array, Float64Array];
  const small = writeDoubles("partial", sample(1e4, 1));
  const wide = writeDoubles("fit", sample(1e5, 10));
  const cohort = columnsOf(writeDoubles("validate", sample(5000, 10)));
  const csv = writeCsv("million", sample(1e6, 4));
  const coefficients = (): number[] => {
    const { intercept, terms } = calc.logistic({ outcome: wide.outcome, predictors: wide.markers });
    return [intercept.estimate, ...terms.map(({ coefficient }) => coefficient.estimate)];
  };
  const validation = { outcome: "y", models: [Object.keys(cohort).slice(1)], replicates: 200 };
  return contest(
    "Against the peers",
    ["peers.R", "peers.py"],
    [
      {
        work: "AUC with DeLong's interval, 1 million rows",
        ours: () => timed(() => whole(calc.auc({ outcome, score })), 15),
        peers: [
          ["delong", "pROC", 40, 1e-9],
          ["precrec", "precrec, a bare AUC", 5, 1e-9],
          ["sklearn", "scikit-learn, a bare AUC", 3, 1e-9],
        ],
      },
      {
        work: "Paired DeLong test, 1 million rows",
        ours: () => timed(() => limits(calc.aucDifference({ outcome, score, other })), 9),
        peers: [["paired", "pROC", 20, 1e-9]],
      },
      {
        work: "Partial AUC, 2,000 replicates, 10,000 rows",
        ours: () =>
          timed(
            () => limits(calc.partialAuc({ outcome: small.outcome, score: small.markers[0]!, replicates: 2000 })),
            9,
          ),
        peers: [["partial", "pROC", 250, 1e-3]],
      },
      { work: "Logistic fit, 100,000 × 10", ours: () => timed(coefficients, 9), peers: [["fit", "glm.fit", 3, 1e-7]] },
      {
        work: "200 optimism replicates, 5,000 × 10",
        ours: () => timed(() => calc.models(cohort, validation).models[0]!.corrected!.auc.estimate),
        peers: [["validate", "rms::validate", 35, 2e-3]],
      },
      {
        work: "Power, 100 studies of 120 people",
        ours: () => timed(powers),
        peers: [["power", "R loop over pROC", 100, 0.2]],
      },
      {
        work: "CSV of 1 million × 5, from drop to first chart",
        ours: () => timeDrop(csv),
        peers: [["csv", "read.csv and pROC", 8, 1e-9]],
      },
    ],
  );
}
