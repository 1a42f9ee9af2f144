// The dialog that previews a figure and saves it.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import type { Chart } from "../../figure/charts.ts";
import { columnsIn, parse } from "../../params/settings.ts";
import { casesName, controlsName } from "../../views/shared/words.ts";
import type { Host } from "../host.ts";
import { copy, download, mayDropDownloads } from "./deliver.ts";
import { figureForm } from "./figure-form.ts";
import { styled, usualStyle } from "./figure-style.ts";
import { type Format, formatsOf } from "./formats.ts";
import { millimetresPerUnit, type Picture, pictureOf } from "./picture.ts";
import { canvasOf } from "./png.ts";
import styles from "./save-dialog.css?inline";
import { selectable } from "./selectable.ts";
import { hasAxis, namesIn, renamed, reworded, textsOf, type Wording } from "./wording.ts";

// The figures of one paper should match, so these last for as long as the page.
const style = { ...usualStyle };
const wording: Wording = { names: new Map(), units: new Map(), texts: new Map() };

/** The height of print on most journals' pages. */
const pageMillimetres = 230;

let sheet: CSSStyleSheet | undefined;

function showOnceAttached(dialog: Element | undefined): void {
  queueMicrotask(() => {
    if (!dialog?.isConnected) return;
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
    const root = dialog.getRootNode() as ShadowRoot;
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    (dialog as HTMLDialogElement).showModal();
  });
}

/** What the view's charts may call its markers, the one with cut-offs first, and its groups. */
function knownNames({ view, settings, presentation: { labels } }: Host): Record<"markers" | "groups", string[]> {
  const { values } = parse(view, settings);
  const markers = [labels.markerLabel, values["marker"], ...columnsIn(view, values)];
  const groups = [casesName(labels), controlsName(labels), values["groups"] ?? []].flat();
  const texts = (all: unknown[]): string[] =>
    all.filter((name): name is string => typeof name === "string" && name !== "");
  return { markers: texts(markers), groups: texts(groups) };
}

function preview(picture: Picture): TemplateResult {
  const [width = 0, height = 0] = [picture.width, picture.height].map((size) => Math.round(size * millimetresPerUnit));
  const canvas = Object.assign(canvasOf(picture, 20_000 / width), {
    role: "img",
    ariaLabel: `Preview: ${picture.title}`,
  });
  const overlong = height > pageMillimetres ? " That is taller than most journals’ pages." : "";
  return html`<div class="sheet ${width > usualStyle.millimetres ? "double" : ""}">${canvas}</div>
    <p class="help">${width} × ${height} mm, with 8 pt type.${overlong}</p>`;
}

export function saveDialog(chart: Chart, host: Host, close: () => void): TemplateResult {
  const [panelsKey, statusKey, savedKey, byHandKey] = ["panels", "status", "saved", "by hand"].map(
    (key) => `figure ${key}`,
  ) as [string, string, string, string];
  const offered = host.lastFigure!.charts;
  const ticked = host.recall(panelsKey)?.split(" ") ?? [];
  const found = ticked.flatMap((id) => offered.filter((each) => each.id === id));
  const charts = found.length > 0 ? found : offered.filter(({ id }) => id === chart.id);
  const { markers, groups } = knownNames(host);
  const named = charts.map((each) => renamed(each, markers, groups, wording));
  const picture = pictureOf(named, style, (each) => reworded(each, wording));
  const formats = formatsOf(
    picture,
    named.map((each) => reworded(each, wording)),
  );
  const saved = formats.find(({ label }) => label === host.recall(savedKey));

  const forget = (...keys: string[]): void => keys.forEach((key) => host.remember(key, undefined));
  const changed = (): void => forget(statusKey, savedKey, byHandKey);
  const form = figureForm({
    style,
    wording,
    offered,
    charts,
    markers: namesIn(charts, markers),
    groups: namesIn(charts, groups),
    texts: textsOf(styled(named, style)),
    measured: (name) => host.view.data !== undefined && hasAxis(offered, name),
    changed,
    toggle(toggled) {
      const next = charts.includes(toggled) ? charts.filter((each) => each !== toggled) : [...charts, toggled];
      host.remember(panelsKey, next.map(({ id }) => id).join(" "));
      changed();
    },
  });
  const save = async ({ label, name, file, byHand }: Format): Promise<void> => {
    const made = await file();
    changed();
    if (typeof made === "string") return host.remember(statusKey, made);
    download(`aucalc-${host.view.name}-${name}`, made);
    host.remember(savedKey, label);
    if (mayDropDownloads && byHand) host.remember(byHandKey, "open");
    else if (mayDropDownloads)
      host.remember(statusKey, "If nothing was saved, this page forbids it. SVG and PNG can be copied by hand.");
  };
  const copyCaption = async (): Promise<void> =>
    host.remember(
      statusKey,
      (await copy({ "text/plain": picture.caption }))
        ? "The caption is copied."
        : "Copying is blocked: select the caption instead.",
    );
  const closed = (): void => {
    forget(panelsKey);
    changed();
    close();
  };
  // A slide deck must not act on the dialog's keys.
  return html`<dialog
    class="save"
    aria-labelledby="save-title"
    ${ref(showOnceAttached)}
    @close=${closed}
    @keydown=${(event: Event) => event.stopPropagation()}
  >
    <div class="save-head">
      <h2 id="save-title">Save a figure</h2>
      <button type="button" @click=${({ target }: Event) => (target as Element).closest("dialog")!.close()}>
        Close
      </button>
    </div>
    <div class="save-body">
      <div class="save-preview">${preview(picture)}</div>
      ${form}
      <div class="save-caption">
        <div class="entry">
          <b>Caption</b><button type="button" class="plain" @click=${copyCaption}>Copy the caption</button>
        </div>
        ${selectable("A caption for the figure", picture.caption, 3)}
      </div>
    </div>
    <div class="save-files">
      <p role="status">${host.recall(statusKey) ?? ""}</p>
      <div class="buttons">
        ${formats.map((format, i) => html`<button type="button" class=${i === 0 ? "primary" : ""} @click=${() => save(format)}>${format.label}</button>`)}
        ${saved?.byHand && !mayDropDownloads ? html`<button type="button" class="plain" @click=${() => host.remember(byHandKey, "open")}>Nothing saved? Copy it by hand</button>` : nothing}
      </div>
      <div class="by-hand">
        ${saved?.byHand && host.recall(byHandKey) ? guard([offered, saved.label], saved.byHand) : nothing}
      </div>
    </div>
  </dialog>`;
}
