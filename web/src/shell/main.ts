import { AucCalc } from "../ui/element.ts";
import { Page } from "./page.ts";
import doorStyles from "./front-door.css?inline";
import readerStyles from "./learn/reader.css?inline";
import pageStyles from "./page.css?inline";
import dialogStyles from "./share/dialog.css?inline";

const sheet = new CSSStyleSheet();
sheet.replaceSync(pageStyles + doorStyles + dialogStyles + readerStyles);
document.adoptedStyleSheets = [sheet];

// Paper is white, whatever the screen was.
addEventListener("beforeprint", () => document.documentElement.classList.add("paper"));
addEventListener("afterprint", () => document.documentElement.classList.remove("paper"));

customElements.define("auc-calc", AucCalc);
void new Page();
document.querySelector("#unsupported")!.remove();
