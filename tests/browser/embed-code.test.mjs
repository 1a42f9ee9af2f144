// The code that the share dialog writes for each view, pasted into a stranger's page.
import { expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { framed, host, published, started } from "./hosts.mjs";
import { pressInDialog, share, sharedText } from "./outputs.mjs";

test.each(views.map(({ name }) => name))(
  "%s: the link, the iframe and the element give the page's result",
  async (name) => {
    const view = await published(`view=${name}`);
    const result = await view.result();
    expect(result).not.toBeNull();
    await share(view.page);
    const link = await sharedText(view.page);
    await pressInDialog(view.page, "Embed as an iframe");
    const iframe = await sharedText(view.page);
    await pressInDialog(view.page, "Embed as an element");
    const element = await sharedText(view.page);

    const page = await host(iframe + element);
    expect(await (await framed(page)).result()).toEqual(result);
    await page.$eval("auc-calc", (each) => each.scrollIntoView());
    expect(await (await started(page)).result()).toEqual(result);
    expect(await page.$eval("iframe + p a", (a) => a.href)).toBe(link);
    await page.goto(link);
    expect(await (await started(page)).result()).toEqual(result);
  },
);
