// Ticking several markers, and combining them in a model.
import { expect, test } from "vitest";
import { eventually, hashOf } from "./driver.mjs";
import { downloaded } from "./outputs.mjs";
import { csvOf, expected, opened, studyRows } from "./studies.mjs";

const [head, ...rows] = studyRows(90);
const file = csvOf([
  [...head, "crp, mg/l", "ldh"],
  ...rows.map((row, i) => [...row, ((i * 37) % 50) + 9 * (i % 3 === 0), i % 5 === 1 ? "" : (i * 53) % 70]),
]).replace("crp, mg/l", '"crp, mg/l"');

async function tick(view, name) {
  await (await view.find(`input[name="markers"][value="${name}"]`)).click();
  return view.settled();
}

test("markers are ticked, each with its direction, and combined in a model of the same file", async () => {
  const view = await opened(file, "view=compare&replicates=0");
  await view.press("Lower albumin means ill");
  const two = await view.settled();
  await (await view.find(".markers summary")).click();
  const other = ["albumin", "crp, mg/l"];
  expect(await tick(view, "crp, mg/l")).toEqual(
    await expected(file, { other, direction: "higher", otherDirection: ["lower", "higher"] }, "compare"),
  );
  expect(await view.inside((root) => root.activeElement.value)).toBe("crp, mg/l");
  expect(await view.texts('[data-panel="markers"] tbody th')).toEqual(["ca125", ...other]);
  expect(await tick(view, "crp, mg/l")).toEqual(two);

  await tick(view, "crp, mg/l");
  await tick(view, "ldh");
  expect(await view.answer()).toBe("Should each pair of markers use its own rows?");
  await view.press("Use each pair’s own rows");
  const { markers } = await view.settled();
  expect(markers.map(({ cases, controls }) => cases + controls)).toEqual([90, 90, 90, 72]);
  await (await view.find('[aria-label^="In disease, ldh is higher"]')).click();
  expect((await view.settled()).markers[3].auc.estimate).toBeCloseTo(1 - markers[3].auc.estimate, 12);

  const { text: report } = await downloaded(view.frame, () => view.press("Save a report"));
  for (const part of ["The AUCs", "Each marker, with 95% intervals", "Adjusted p", "Holm S.", "p.adjust("])
    expect(report).toContain(part);

  await (await view.find('a[href*="view=models"][href*="ldh"]')).click();
  await eventually(() => hashOf(view.page)).toContain("view=models");
  await eventually(async () => (await view.settled())?.models?.[0].terms.length).toBe(4);
  expect(await view.result()).toMatchObject({ outcome: "status", cases: 24, controls: 48 });
});
