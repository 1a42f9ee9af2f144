// The entry of dist/aucalc.js.
import { AucCalc } from "./element.ts";

const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.src) AucCalc.defaultPage = new URL("index.html", script.src).href;

if (!customElements.get("auc-calc")) customElements.define("auc-calc", AucCalc);

// Lit has just added its version to a global list, and the host's globals are not ours to change.
const { litHtmlVersions } = globalThis as unknown as { litHtmlVersions: string[] };
litHtmlVersions.pop();
if (litHtmlVersions.length === 0) Reflect.deleteProperty(globalThis, "litHtmlVersions");
