// Collects what aucalc hands to its user: saved files, the clipboard, and the share dialog's text.

/** The file that `action` makes the frame offer. It is caught at the link, because each browser saves in its own way. */
export async function downloaded(frame, action) {
  const caught = await frame.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers();
    const blobs = new Map();
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      const url = create(blob);
      blobs.set(url, blob);
      return url;
    };
    HTMLAnchorElement.prototype.click = async function () {
      resolve({ name: this.download, base64: (await blobs.get(this.href).bytes()).toBase64() });
    };
    return { promise };
  });
  await action();
  const { name, base64 } = await caught.evaluate(({ promise }) => promise);
  const bytes = Buffer.from(base64, "base64");
  return { name, bytes, text: bytes.toString() };
}

/** Opens the dialog that saves a chart, unless it is open. */
export async function openSave(calculator, panel) {
  if ((await calculator.texts(".save")).length === 0) await calculator.press("Save", `[data-panel="${panel}"]`);
  await calculator.find(".save[open]");
}

/** Presses the button named `format` in that dialog, and closes it. */
export async function saved(calculator, panel, format) {
  await openSave(calculator, panel);
  const file = await downloaded(calculator.frame, () => calculator.press(format, ".save"));
  await calculator.press("Close", ".save");
  await calculator.find(`[data-panel="${panel}"]:not(:has(.save))`);
  return file;
}

/** What another program would get from the clipboard. */
export async function pasted(page) {
  const box = await page.evaluateHandle(() => {
    const field = (document.querySelector("dialog[open]") ?? document.body).appendChild(
      document.createElement("textarea"),
    );
    field.focus();
    const promise = new Promise((resolve) =>
      field.addEventListener("paste", ({ clipboardData }) => {
        resolve({ text: clipboardData.getData("text/plain"), html: clipboardData.getData("text/html") });
        field.remove();
      }),
    );
    return { promise };
  });
  await page.keyboard.down("Control");
  await page.keyboard.press("v", { commands: ["Paste"] });
  await page.keyboard.up("Control");
  return box.evaluate(({ promise }) => promise);
}

/** Opens the share dialog at one of its tabs. */
export async function share(page, tab = "Link") {
  await page.click("header .primary");
  await pressInDialog(page, tab);
}

export async function pressInDialog(page, text) {
  await (await page.waitForSelector(`::-p-xpath(//dialog//button[normalize-space()="${text}"])`)).click();
}

export const sharedText = (page) => page.$eval("dialog textarea", (field) => field.value);
