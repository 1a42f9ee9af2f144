// Several markers: their speed beside pROC, and how often any pair has a false verdict.
import type { DataParameters, SeveralResult } from "aucalc";
import { falseClaims, isClaim } from "./claims.ts";
import { contest } from "./contest.ts";
import { calc, columnsOf, exponentials, firstOf, normals, sample, writeDoubles } from "./inputs.ts";
import { printTable, timed } from "./report.ts";

type Columns = Record<string, ArrayLike<number>>;

function compared(table: Columns, markers: number, more: object = {}): SeveralResult {
  const other = Array.from({ length: markers - 1 }, (_, i) => `x${i + 2}`);
  const directions = { direction: "higher", otherDirection: "higher" } as const;
  return calc.compare(table, { outcome: "y", marker: "x1", other, ...directions, ...more });
}

export async function benchSeveral(): Promise<void> {
  const columns = columnsOf(writeDoubles("several", sample(1e5, 12)));
  const everyPair = (): (number | undefined)[] => {
    // A new object, so that nothing is remembered from the last call.
    const { markers, pairs } = compared({ ...columns }, 12);
    return [
      ...pairs.map(({ difference }) => difference!.estimate / difference!.se!),
      ...markers.map(({ auc }) => auc.low),
      ...pairs.map(({ adjustedP }) => adjustedP),
    ];
  };
  await contest(
    "Several markers, against the peers",
    ["several.R"],
    [
      {
        work: "Twelve markers and 66 tests, 100,000 rows",
        ours: () => timed(everyPair, 15),
        peers: [
          ["pairs", "pROC, pair by pair", 100, 1e-8],
          ["kept", "pROC, keeping each curve", 100, 1e-8],
        ],
      },
    ],
  );
  const study = { auc: 0.89, otherAuc: 0.9, cases: 100, controls: 100, prevalence: 0.174, terms: 24 };
  const { ms } = await timed(() => calc.power(study), 25);
  printTable(
    "Riley's sample sizes (goal: 16 ms)",
    ["Work", "ms"],
    [["Both sizes, and their curves against the AUC", ms]],
  );
}

interface Study {
  markers: number;
  auc: number;
  cases: number;
  controls: number;
}
/** Changes the table, and says how to read it. */
type Twist = (table: Columns, seed: number) => Partial<DataParameters> & { complete?: "pairs" };

const markersIn = (table: Columns): [string, Float64Array][] =>
  Object.entries(table).filter((entry): entry is [string, Float64Array] => entry[0].startsWith("x"));

const twists: Record<string, Twist> = {
  "a fifth missing"(table, seed) {
    const chances = normals(table["y"]!.length, 12, seed + 1e6);
    markersIn(table).forEach(([name, values], i) => {
      table[name] = values.map((value, row) => (chances[i]![row]! > 0.84 ? NaN : value));
    });
    return { complete: "pairs" };
  },
  weights(table, seed) {
    table["w"] = exponentials(table["y"]!.length, seed + 1e6).map((value) => 0.5 + value);
    return { weight: "w" };
  },
  "clusters of 4"(table, seed) {
    const shared = normals(table["y"]!.length, 12, seed + 1e6);
    table["id"] = Array.from(table["y"]!, (_, row) => row >> 2);
    markersIn(table).forEach(([name, values], i) => {
      table[name] = values.map((value, row) => value + shared[i]![row >> 2]!);
    });
    return { cluster: "id" };
  },
  censoring(table, seed) {
    const ill = table["y"]!;
    const { outcome, time } = firstOf([
      exponentials(ill.length, seed + 1e6).map((unit) => 2 * unit),
      exponentials(ill.length, seed + 2e6).map((unit, row) => (ill[row] ? unit / 2 : 20 * unit)),
    ]);
    Object.assign(table, { y: outcome, t: time });
    return { time: "t", horizon: 1 };
  },
};

/** The markers have one AUC, so every claim is false. */
function design({ markers, auc, cases, controls }: Study, twist?: string): Parameters<typeof falseClaims>[1][number] {
  const trial = (seed: number): Record<string, boolean> => {
    const drawn = calc.simulate({
      aucs: Array.from({ length: markers }, () => auc),
      correlation: 0.3,
      cases,
      controls,
      seed,
    });
    const table = columnsOf({ outcome: drawn.outcomes, markers: drawn.markers });
    const { pairs } = compared(table, markers, { missingCodes: [], ...(twist && twists[twist]!(table, seed)) });
    return {
      "Any verdict": pairs.some(({ verdict }) => isClaim(verdict)),
      "Any plain adjusted p under 0.05": pairs.some(({ adjustedP = 1 }) => adjustedP < 0.05),
      "Any unadjusted p under 0.05": pairs.some(({ p = 1 }) => p < 0.05),
    };
  };
  return [twist ?? `${cases} + ${controls}, AUC ${auc}`, trial];
}

export function benchSeveralClaims(): void {
  const sizes = [
    [10, 10],
    [10, 90],
    [25, 25],
    [50, 50],
    [40, 400],
    [150, 150],
  ] as const;
  for (const markers of [3, 12]) {
    const studies = [0.5, 0.8].flatMap((auc) =>
      sizes.map(([cases, controls]) => design({ markers, auc, cases, controls })),
    );
    falseClaims(`${markers} markers`, studies, 4000);
    const twisted = Object.keys(twists).map((twist) => design({ markers, auc: 0.7, cases: 60, controls: 140 }, twist));
    falseClaims(`${markers} markers, 60 + 140, AUC 0.7`, twisted, 4000);
  }
}
