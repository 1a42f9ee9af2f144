// Fagan's nomogram, dragged and saved.
import { expect, test } from "vitest";
import { eventually, open } from "./driver.mjs";
import { saved } from "./outputs.mjs";

const byRatios = "view=patient&prevalence=0.1&positiveLikelihoodRatio=10&negativeLikelihoodRatio=0.1";
const gripOf = (view, name) => view.find(`[data-panel="nomogram"] .grip[aria-label^="${name}"]`);

async function centreOf(grip) {
  await grip.scrollIntoView();
  const { x, y, width, height } = await grip.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a mouse drags the probability before, and a ratio", async () => {
  const view = await open(byRatios);
  const { mouse } = view.page;
  const drag = async (name, toY) => {
    const [x, y] = await centreOf(await gripOf(view, name));
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x, await toY(), { steps: 3 });
    await mouse.up();
  };
  const levelOf = async (name) => (await centreOf(await gripOf(view, name)))[1];
  // Half-way between ratios of 10 and 0.1 lies 1, which is level with 50%.
  await drag("Probability", async () => ((await levelOf("Positive")) + (await levelOf("Negative"))) / 2);
  await eventually(() => view.result()).toMatchObject({ prevalence: 0.5, positiveLikelihoodRatio: expect.closeTo(10) });
  await drag("Positive", async () => 2 * (await levelOf("Positive")) - (await levelOf("Probability")));
  await eventually(() => view.result()).toMatchObject({ prevalence: 0.5, afterPositive: expect.closeTo(100 / 101, 9) });
});

test("a finger drags it on a phone, and it stays under the finger", async () => {
  const view = await open(byRatios, { width: 360, hasTouch: true });
  const [x, y] = await centreOf(await gripOf(view, "Probability"));
  const finger = await view.page.touchscreen.touchStart(x, y);
  for (const down of [20, 40, 60]) await finger.move(x, y + down);
  await finger.end();
  await eventually(async () => (await view.result()).prevalence).toBeGreaterThan(0.5);
  expect(Math.abs((await centreOf(await gripOf(view, "Probability")))[1] - (y + 60))).toBeLessThan(3);
});

test("keys move it the way that they point, as far as its ends", async () => {
  const view = await open("view=patient&prevalence=0.1");
  const grip = await gripOf(view, "Probability");
  for (const [key, prevalence, spoken] of [
    ["ArrowDown", 0.11, "11%"],
    ["End", 0.001, "0.1%"],
    ["Home", 0.999, "99.9%"],
  ]) {
    await grip.press(key);
    await eventually(() => view.result()).toMatchObject({ prevalence });
    expect(await grip.evaluate(({ ariaValueText }) => ariaValueText)).toBe(spoken);
  }
});

test("its lines pass through the ticks of their ratios", async () => {
  const { text } = await saved(await open(byRatios), "nomogram", "SVG");
  const lines = Array.from(
    text.matchAll(/d="M[\d.]+ ([\d.]+)L[1-9]\d\d[\d.]* ([\d.]+)" fill="none" [^>]*width="2.25"/g),
  );
  const levelOf = (label) => Number(new RegExp(`y="([\\d.]+)"[^>]*>${label}</text>`).exec(text)[1]) - 4;
  const crossings = lines.map(([, from, to]) => (Number(from) + Number(to)) / 2).slice(-2);
  expect(crossings).toEqual([expect.closeTo(levelOf("10"), 1), expect.closeTo(levelOf("0.1"), 1)]);
  // Odds of 1 to 9, times 10, are 10 in 19.
  expect(Number(lines.at(-2)[2])).toBeCloseTo(levelOf("53%"), 1);
});
