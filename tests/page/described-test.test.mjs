// What the user typed stays theirs, wherever they go among the views of published figures.
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readLink, writeLink } from "../../web/src/params/link.ts";
import { optionFor, parse } from "../../web/src/params/settings.ts";
import { evaluate } from "../../web/src/run/evaluate.ts";
import { Session } from "../../web/src/run/session.ts";
import { putWork, takeWork } from "../../web/src/shell/work/snapshot.ts";
import { readWork, writeWork } from "../../web/src/shell/work/work-file.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import { calc, Visitor } from "./visitor.mjs";

// These views use no worker, whose source only the build can give.
vi.mock("../../web/src/run/team.ts", () => ({ Team: null }));

const viewNames = ["sensitivity", "accuracy", "utility", "increment", "counts", "patient"];
const ratios = ["positiveLikelihoodRatio", "negativeLikelihoodRatio"];
const papers = [...readFileSync("web/src/shell/learn/papers.md", "utf8").matchAll(/\]\((#[^)]+)\)/g)]
  .map(([, link]) => link)
  .filter((link) => viewNames.includes(readLink(link).view));

test("the AUC on show is carried, though it is also the example's", () => {
  expect(new Visitor().go("accuracy").result.auc.estimate).toBe(0.8);
  expect(new Visitor("#view=accuracy").go("utility").result.auc).toBe(0.922);
});

test("an AUC that was only derived is carried, and its source stays as typed", () => {
  const visitor = new Visitor("#view=accuracy").startFrom("dor").type({ dor: "9" });
  // Parodi eq. 8: 9/8 - 9 ln 9 / 64 = 0.81602.
  expect(visitor.go("sensitivity").settings.auc).toBe("0.816");
  expect(visitor.type({ specificity: "0.7" }).go("accuracy").settings.dor).toBe("9");
});

test("a test given by its sensitivity and specificity is judged at that cut-off", () => {
  const visitor = new Visitor().startFrom("sensitivity", "specificity");
  visitor.type({ sensitivity: "0.95", specificity: "0.40", prevalence: "0.15" });
  // Phi((Phi^-1(0.95) + Phi^-1(0.4)) / sqrt 2) = 0.83743.
  expect(visitor.go("accuracy").startFrom("dor").startFrom("auc").settings.auc).toBe("0.8374");
  const { verdict, netBenefit } = visitor.go("utility").type({ threshold: "0.3" }).result;
  expect(verdict).toBe("harms");
  expect(netBenefit).toBeCloseTo(0.15 * 0.95 - (0.85 * 0.6 * 3) / 7, 14);
});

test("a test that implies no AUC leaves that field empty, rather than show another test's", () => {
  const visitor = new Visitor("#view=utility&sensitivity=1&specificity=0.4").go("accuracy");
  expect([visitor.settings.auc, visitor.result]).toEqual(["", undefined]);
  expect(visitor.go("utility").result.sensitivity).toBe(1);
});

test("a 2×2 table that the user typed is the test, until they describe another", () => {
  const visitor = new Visitor("#view=counts").type({ tp: "30", fn: "20" });
  expect(visitor.go("utility").result).toMatchObject({ sensitivity: 0.6, specificity: 0.8 });
  expect(visitor.go("accuracy").type({ auc: "0.7" }).go("counts").go("accuracy").settings.auc).toBe("0.7");
});

test("a 2×2 table keeps its own prevalence, until the user states one", () => {
  const visitor = new Visitor().go("utility").go("counts");
  expect(visitor.settings).toMatchObject({ prevalence: "", threshold: "" });
  expect(visitor.go("utility").type({ prevalence: "4%" }).go("counts").result.prevalence).toBe(0.04);
  expect(visitor.type({ prevalence: "" }).go("utility").settings.prevalence).toBe("4%");
  expect(visitor.go("counts").settings.prevalence).toBe("");
});

test("the example's threshold and new AUC give way to the user's prevalence and AUC", () => {
  const { settings } = new Visitor().type({ auc: "0.9", prevalence: "1%" }).go("increment");
  expect(settings).toMatchObject({ auc: "0.9", newAuc: "0.92", threshold: "1%" });
});

test("of a paper's figure, only what the user changes becomes theirs", () => {
  const visitor = new Visitor().type({ auc: "0.7", specificity: "0.6" });
  visitor.follow("#view=accuracy&dor=17.3&show=roc").type({ model: "binormal" });
  expect(visitor.startFrom("auc").result.dor.estimate).toBeCloseTo(17.3, 1);
  visitor.follow("#view=utility&auc=0.8&varianceRatio=0.5&show=by-auc").type({ prevalence: "0.3" });
  expect(visitor.go("sensitivity").settings).toMatchObject({
    auc: "0.7",
    specificity: "0.6",
    prevalence: "0.3",
    varianceRatio: "1",
  });
});

describe("likelihood ratios", () => {
  const typed = { positiveLikelihoodRatio: "6.0", negativeLikelihoodRatio: "1/6" };
  const visit = () => new Visitor("#view=patient").startFrom(...ratios).type(typed);

  test("are a fixed cut-off to the other views, and come back as typed", () => {
    const visitor = visit();
    // Sp = (6 - 1) / (6 - 1/6) = 6/7, and so is Se. Phi(sqrt 2 Phi^-1(6/7)) = 0.93445.
    expect(visitor.go("utility").settings).toMatchObject({ sensitivity: "0.8571", specificity: "0.8571" });
    expect(visitor.go("sensitivity").result.auc).toBeCloseTo(0.93445, 3);
    expect(visitor.type({ model: "constant-dor" }).go("accuracy").result.dor.estimate).toBeCloseTo(36, 0);
    expect(visitor.go("patient").settings).toMatchObject(typed);
  });

  test("give way to rates that are typed later", () => {
    const visitor = visit().go("utility").type({ sensitivity: "0.9", specificity: "0.7" }).go("patient");
    expect(visitor.startFrom(...ratios).settings).toMatchObject({ positiveLikelihoodRatio: "3" });
  });

  test("that were only looked at leave the test a curve", () => {
    const visitor = new Visitor().type({ auc: "0.9" }).go("patient");
    visitor.startFrom(...ratios).startFrom("sensitivity", "specificity");
    expect(visitor.go("utility").settings.auc).toBe("0.9");
  });

  test("are infinite for a perfect specificity, and imply no sensitivity at 1", () => {
    const visitor = new Visitor("#view=patient&sensitivity=0.6&specificity=1").startFrom(...ratios);
    expect(visitor.result).toMatchObject({ positiveLikelihoodRatio: Infinity, afterPositive: 1 });
    expect(visitor.type({ negativeLikelihoodRatio: "1" }).go("utility").settings.sensitivity).toBe("");
  });
});

test("one patient's threshold is the user's, never an example's", () => {
  const visitor = new Visitor().go("utility").go("patient");
  expect(visitor.result.verdict).toBeUndefined();
  expect(visitor.go("utility").type({ threshold: "30%" }).go("patient").settings.threshold).toBe("30%");
});

test("givens that do not fix each other come back as they were typed", () => {
  const { state } = new Session(() => {});
  state.open("marker", { maxFpr: "5%" });
  const [range] = state.view.alternatives;
  for (const name of ["minSensitivity", "maxFpr"]) state.switchTo(range, [name], {});
  expect(state.settings.maxFpr).toBe("5%");
});

describe("an interval", () => {
  const limits = "aucLow=0.75&aucHigh=0.85";

  test.each(["sensitivity", "accuracy", "utility"])("in %s waits, with a note, while the AUC is outside it", (view) => {
    const visitor = new Visitor(`#view=${view}&auc=0.8&${limits}`);
    const { result } = visitor;
    expect(visitor.type({ auc: "0.9" }).result).toEqual(new Visitor(`#view=${view}&auc=0.9`).result);
    expect(visitor.session.outcome.figure.notes[0]).toContain("0.75 to 0.85 is left out");
    expect(visitor.type({ auc: "0.8" }).result).toEqual(result);
  });

  test("stays in view and in use from a slope or an odds ratio", () => {
    const visitor = new Visitor(`#view=utility&auc=0.8&${limits}`);
    const { low } = visitor.result.overInterval.netBenefit;
    expect(visitor.startFrom("slope").result.overInterval.netBenefit.low).toBe(low);
    expect(visitor.fields).toContain("aucLow");
    expect(visitor.go("accuracy").startFrom("dor").result.auc).toMatchObject({ low: 0.75, high: 0.85 });
  });

  test("that is out of sight blocks nothing, however wrong", () => {
    const visitor = new Visitor("#view=utility&sensitivity=0.9&specificity=0.8&aucLow=x&aucHigh=85&varianceRatio=-1");
    expect(visitor.result).toEqual(calc.utility({ sensitivity: 0.9, specificity: 0.8 }));
  });
});

describe("on a random walk", () => {
  const texts = {
    auc: ["0.80", "71%", "0.9"],
    dor: ["20", "6.5"],
    slope: ["0.05", "0.30"],
    sensitivity: ["0.95", "82%"],
    specificity: ["0.70", "0.93"],
    positiveLikelihoodRatio: ["4.0", "12"],
    negativeLikelihoodRatio: ["0.10", "1/3"],
    secondSensitivity: ["0.8"],
    secondSpecificity: ["0.97"],
    aucLow: ["0.65", "0.72"],
    aucHigh: ["0.85", "0.95"],
    prevalence: ["15%", "0.04"],
    threshold: ["0.3", "1 in 20"],
    costRatio: ["1:9", "0.5"],
    varianceRatio: ["0.5", "2"],
    model: ["binormal", "constant-dor"],
    margin: ["0.02"],
    effect: ["0.3"],
  };
  /** Typing one of these may change any of the others. */
  const strength = ["auc", "dor", "slope", "sensitivity", "specificity", ...ratios];
  const shape = ["model", "varianceRatio", "prevalence"];
  const outdatedBy = (name) => ({ threshold: ["costRatio"], costRatio: ["threshold"] })[name] ?? [];
  const near = (value, expected) => expect(Math.abs(value / expected - 1)).toBeLessThan(2e-3);

  function aucOf({ state, settings, result }) {
    const { values } = parse(state.view, settings);
    return values.auc ?? result.auc?.estimate ?? result.auc;
  }

  function sameCutoffAsElsewhere({ trail, result }) {
    const view = viewNamed("sensitivity");
    const elsewhere = evaluate(calc, view, trail.entriesFor(view), {}).result;
    for (const rate of ["sensitivity", "specificity"]) near(result[rate], elsewhere[rate]);
  }

  /** Another visit, to which the saved work is restored. */
  async function nextDay(visitor) {
    const work = await readWork(new Blob([await writeWork(await takeWork(visitor.session, visitor.trail, false))]));
    const next = new Visitor("#view=accuracy&dor=3");
    next.follow(writeLink(work.view, putWork(work, next.session, next.trail, calc)));
    expect([next.result, next.destinations]).toEqual([visitor.result, visitor.destinations]);
    return next;
  }

  const moves = {
    type(visitor, memory, pick) {
      const isOwn = (name) => visitor.state.viewName === "increment" && name === "specificity";
      const name = pick(visitor.fields.filter((each) => each in texts && !isOwn(each)));
      const text = pick(texts[name]);
      if (visitor.settings[name] === text) return;
      visitor.type({ [name]: text });
      if (Number(visitor.settings.newAuc) < parse(visitor.state.view, visitor.settings).values.auc)
        visitor.type({ newAuc: "0.999" });
      for (const each of outdatedBy(name)) delete memory.typed[each];
      if (strength.includes(name) || shape.includes(name)) {
        // The givens in sight stay, and so do those out of sight that no field in sight can contradict.
        const contradicts = strength.includes(name) || memory.switched;
        for (const each of [...strength, "effect"])
          if (contradicts && !visitor.fields.includes(each)) delete memory.typed[each];
        if (visitor.state.viewName === "increment" && name === "auc") delete memory.typed.specificity;
        memory.auc = aucOf(visitor);
      }
      memory.typed[name] = text;
      if (name === "threshold" || name === "costRatio")
        memory.threshold = calc.utility({
          auc: 0.8,
          [name]: parse(visitor.state.view, visitor.settings).values[name],
        }).threshold;
    },
    go(visitor, _memory, pick) {
      visitor.go(pick(viewNames));
    },
    start(visitor, memory, pick) {
      const alternative = pick(visitor.state.view.alternatives ?? []);
      if (!alternative) return;
      const [before, { names: from }] = [visitor.settings, optionFor(alternative, visitor.settings)];
      const { names } = pick(alternative.options);
      expect(visitor.startFrom(...names).startFrom(...from).settings).toEqual(before);
      visitor.startFrom(...names);
      memory.switched = true;
    },
    read(visitor, _memory, pick) {
      const { destinations } = visitor;
      expect(visitor.follow(pick(papers)).destinations).toEqual(destinations);
      visitor.go(pick(viewNames));
    },
  };

  test("there is always an answer, for the same test, and with what was typed", async () => {
    const step = fc.tuple(fc.constantFrom("type", "type", "go", "go", "start", "read", "save"), fc.nat(), fc.nat());
    const walks = fc.array(fc.noBias(step), { maxLength: 40, size: "max" });
    const walk = async (steps) => {
      let visitor = new Visitor();
      const memory = { typed: {}, auc: 0.8 };
      for (const [move, ...draws] of steps) {
        if (move === "save") visitor = await nextDay(visitor);
        else moves[move](visitor, memory, (items) => items[draws.pop() % items.length]);
        const { state, settings, fields, session } = visitor;
        expect(session.outcome.problems).toEqual([]);
        const kept = fields.filter(
          (name) => name in memory.typed && !(state.viewName === "increment" && name === "specificity"),
        );
        for (const name of kept) expect(settings[name], name).toBe(memory.typed[name]);
        const { values } = parse(state.view, settings);
        if (state.viewName === "patient") sameCutoffAsElsewhere(visitor);
        if (memory.threshold && "prevalence" in settings && state.viewName !== "sensitivity")
          near(values.threshold ?? visitor.result.threshold, memory.threshold);
        const auc = aucOf(visitor);
        if (auc && memory.auc) near(auc, memory.auc);
        memory.auc ??= auc;
      }
    };
    await fc.assert(fc.asyncProperty(walks, walk), { seed: 12, numRuns: 150 });
  });
});
