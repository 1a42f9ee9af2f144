import { AucCalc } from "../ui/element.ts";
import { Page } from "./page.ts";
import styles from "./page.css?inline";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [sheet];

// Paper is white, whatever the screen was.
addEventListener("beforeprint", () => document.documentElement.classList.add("paper"));
addEventListener("afterprint", () => document.documentElement.classList.remove("paper"));

customElements.define("auc-calc", AucCalc);
void new Page();
