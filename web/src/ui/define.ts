// The entry of dist/aucalc.js.
import { AucCalc } from "./element.ts";

const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.src) AucCalc.defaultPage = new URL("index.html", script.src).href;

if (!customElements.get("auc-calc")) customElements.define("auc-calc", AucCalc);
