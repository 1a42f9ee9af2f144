// What the page is, and a way in for whatever the visitor has.
import { html, type TemplateResult } from "lit-html";

/** A sketch of the answer, as two paths in a square of 48: a strong one, and a faint one behind it. */
type Sketch = [strong: string, faint: string];

const axes = "M4 4v40h40";
const sketches = {
  groups: ["M14 44c9 0 9-30 16-30s7 30 16 30", "M2 44c9 0 9-30 16-30s7 30 16 30M26 6v38"],
  nomogram: ["M6 36 42 12", "M6 4v40M24 4v40M42 4v40"],
  steps: ["M4 44V30h4v-9h6v-6h8v-5h10V6h12", `${axes}M4 44 44 4`],
  forest: ["M10 9h22M18 20h24M14 38l12-4 12 4-12 4z", "M26 3v42"],
  power: ["M4 42C18 38 16 10 44 7", `${axes}M4 14h40`],
  sliders: ["M4 12h12m0-4v8M4 24h28m0-4v8M4 36h20m0-4v8", "M4 12h40M4 24h40M4 36h40"],
} satisfies Record<string, Sketch>;

const doors: [have: string, get: string, view: string, sketch: Sketch][] = [
  ["A published AUC", "How many patients will the test find?", "sensitivity", sketches.groups],
  ["A test’s sensitivity and specificity", "What does a result mean for my patient?", "patient", sketches.nomogram],
  ["A spreadsheet", "Its ROC curve, AUC, cut-offs and a report.", "marker", sketches.steps],
  ["Several studies", "What is their pooled accuracy?", "studies", sketches.forest],
  ["A study to plan", "How many patients does it need?", "power", sketches.power],
  ["A class to teach", "Short lessons, and calculators to embed.", "lessons", sketches.sliders],
];

/** `linkTo` gives a view's address. */
export function frontDoor(linkTo: (view: string) => string, openFile: (file: File) => void): TemplateResult {
  const pick = ({ target }: Event): void => {
    const [file] = (target as HTMLInputElement).files!;
    if (file) openFile(file);
  };
  return html`<div class="door">
    <h1>What does a test mean for patients?</h1>
    <p>aucalc turns a published AUC, a test’s accuracy or your own data into plain answers and figures for a paper.</p>
    <h2>What do you have?</h2>
    <ul>
      ${doors.map(
        ([have, get, view, [strong, faint]]) =>
          html`<li>
            <a href=${linkTo(view)}>
              <svg viewBox="0 0 48 48" aria-hidden="true">
                <path d=${faint} />
                <path d=${strong} />
              </svg>
              <strong>${have}</strong> <span>${get}</span>
            </a>
          </li>`,
      )}
      <li class="file">
        <label><input type="file" accept=".csv,.tsv,.tab,.txt,.xlsx,.json,text/*" @change=${pick} />Open a file</label>
        <span>or drop a CSV, an xlsx or saved work here. It stays on your device.</span>
      </li>
    </ul>
  </div>`;
}
