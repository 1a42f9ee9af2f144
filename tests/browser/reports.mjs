import { newPage } from "./driver.mjs";
import { downloaded } from "./outputs.mjs";

/** Saves the report, and reads it in a page of its own. */
export async function reportOf(view, button = "Save a report") {
  const { name, text } = await downloaded(view.frame, () => view.press(button));
  const page = await newPage({ width: 360 });
  await page.setContent(text);
  const parts = await page.evaluate(async () => {
    await Promise.all([...document.images].map((image) => image.decode()));
    const [lead, methods, script] = [".lead", "#methods", "#script"].map(
      (selector) => document.querySelector(selector).textContent,
    );
    return {
      lead,
      methods,
      script,
      images: document.images.length,
      references: document.querySelectorAll("ol li").length,
      attachment: document.querySelector("a[download$=csv]")?.href,
      injected: document.querySelectorAll("script, i").length,
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    };
  });
  return { name, page, ...parts, lead: parts.lead.replace(/\s/g, " ") };
}
