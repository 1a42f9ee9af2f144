// Censored follow-up beside R, and in the browser.
import { withPage, dropFile } from "./browser.ts";
import { contest } from "./contest.ts";
import { calc, columnsOf, followedSample, type Sample, writeCsv, writeDoubles } from "./inputs.ts";
import { peakMemory } from "./large-files.ts";
import { printTable, timed } from "./report.ts";
import { timeSliders } from "./sliders.ts";

function parts(
  { outcome, markers: [time, ...predictors] }: Sample,
  competing = false,
): Parameters<typeof calc.hazards>[0] {
  return { outcome: competing ? outcome : outcome.map((ending) => ending % 2), time: time!, predictors };
}

const coefficients = (given: Parameters<typeof calc.hazards>[0]) => (): number[] =>
  calc.hazards(given).terms.map(({ coefficient }) => coefficient.estimate);

function benchAgainstR(): Promise<void> {
  const large = parts(writeDoubles("followed-large", followedSample(1e5, 10)));
  const small = writeDoubles("followed-small", followedSample(5000, 10));
  const scored = { outcome: large.outcome, time: large.time, score: large.predictors[0]! };
  const cohort = columnsOf(small);
  const validation = {
    outcome: "y",
    event: 1,
    time: "x1",
    horizon: 5,
    models: [Object.keys(cohort).slice(2)],
    replicates: 200,
  };
  const auc = (): number => calc.aucAtHorizon({ ...scored, horizon: 5 }).estimate;
  const concordance = (): (number | undefined)[] => {
    const { estimate, se } = calc.concordance(scored)!;
    return [estimate, se];
  };
  return contest(
    "Follow-up, against the peers",
    ["follow-up.R"],
    [
      {
        work: "AUC with its interval, 100,000 rows",
        ours: () => timed(auc, 15),
        peers: [["auc", "riskRegression::Score", 20, 1e-5]],
      },
      {
        work: "Cox fit, 100,000 × 10",
        ours: () => timed(coefficients(large), 9),
        peers: [["cox", "coxph.fit", 2, 1e-7]],
      },
      {
        work: "Harrell's C, 100,000 rows",
        ours: () => timed(concordance, 15),
        peers: [["concordance", "concordance", 10, 1e-9]],
      },
      {
        work: "Fine and Gray's fit, 5,000 × 10",
        ours: () => timed(coefficients(parts(small, true)), 15),
        peers: [["gray", "cmprsk::crr", 200, 1e-5]],
      },
      {
        work: "200 optimism replicates of Cox, 5,000 × 10",
        ours: () => timed(() => calc.models(cohort, validation).models[0]!.corrected!.concordance!.estimate),
        peers: [["validate", "rms::validate", 10, 2e-3]],
      },
    ],
  );
}

const settings = { outcome: "y", event: "1", competing: "2", time: "x1", horizon: "5" };
const columns = { marker: { marker: "x2" }, compare: { marker: "x2", other: "x3" }, models: { models: "x2;x2,x3,x4" } };

async function benchInBrowser(): Promise<void> {
  const rows = [];
  for (const size of [1e5, 1e6]) {
    const path = writeCsv("followed", followedSample(size, 3));
    for (const [view, own] of Object.entries(columns)) {
      const row = await withPage(view, async (page) => {
        await page.$eval("auc-calc", (element, all) => void Object.assign(element, all), {
          example: "",
          ...settings,
          ...own,
        });
        let ms = 0;
        const peak = await peakMemory(page, async () => {
          ({ ms } = await dropFile(page, path));
          await new Promise((done) => setTimeout(done, 3000));
        });
        return [ms, peak, size > 1e5 ? "–" : (await timeSliders(page, /^Horizon/))[3]];
      });
      rows.push([size.toLocaleString("en"), view, ...row]);
    }
  }
  printTable(
    "Follow-up in the browser (goals: 30 ms a step at 100,000 rows, 450 MB at a million)",
    ["Rows", "View", "First chart, ms", "Peak, MB", "A step of the horizon, ms"],
    rows,
  );
}

export async function benchFollowUp(): Promise<void> {
  await benchAgainstR();
  await benchInBrowser();
}
