// Every place in the page that a reader can go, and the way to get there.
import { lessons } from "../../web/src/shell/learn/articles.ts";
import { views } from "../../web/src/views/index.ts";
import { Calculator, newPage, pageUrl } from "./driver.mjs";

/** The bootstrap is kept short, since only the layout matters. */
export const viewLinks = views.map(
  ({ name, data }) => `view=${name}${data && name !== "studies" ? "&replicates=100" : ""}`,
);
export const readingLinks = [...lessons.map((_, i) => `view=lessons&lesson=${i + 1}`), "view=papers"];

/** Waits until any calculator has its answer and has laid out its charts. */
async function ready(page) {
  await page.waitForFunction(
    () =>
      document.querySelector("main") &&
      [...document.querySelectorAll("main auc-calc")].every((element) => {
        element.scrollIntoView({ block: "nearest" });
        const charts = [...element.shadowRoot.querySelectorAll("canvas")];
        return !element.busy && charts.every((canvas) => canvas.hasAttribute("width"));
      }),
    { polling: 30 },
  );
}

export async function follow(page, hash) {
  await page.evaluate(
    (next) => new Promise((resolve) => (addEventListener("hashchange", () => resolve()), (location.hash = next))),
    hash,
  );
  await ready(page);
}

export async function visit(hash, viewport) {
  const page = await newPage(viewport);
  await page.goto(`${pageUrl}#${hash || "view=sensitivity"}`);
  await ready(page);
  return new Calculator(page);
}

/** Opens More options, every section and one chart's numbers. */
export async function unfold(view) {
  await view.openSections();
  await view.inside((root) => {
    for (const details of root.querySelectorAll("details")) details.open = true;
    root.querySelector('figure [aria-label^="Numbers"]').click();
  });
  await view.find(".numbers table");
}
