// The second marker, and boxes to tick further ones.
import { mostMarkers } from "aucalc";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type ColumnKind, printNames, values } from "../../params/data-kinds.ts";
import { namesIn } from "../../params/list-text.ts";
import { type Further, furtherIn, settingsFor } from "../../views/compare/marker-list.ts";
import { columnNamed, columnsWithParts, possibleMarkers } from "../../views/questions/columns.ts";
import { opposite } from "../../views/questions/direction.ts";
import type { Host } from "../host.ts";
import { columnControl, valuesControl } from "./columns.ts";
import type { Field } from "./number-field.ts";
import { actionMenu } from "./select.ts";

/** A table may have thousands of columns. The rest are in a menu. */
const mostBoxes = 60;

export function markersControl(field: Field, kind: ColumnKind, host: Host): TemplateResult {
  const { settings, outcome } = host;
  const outline = outcome.data?.outline;
  const spelled = (name: string): string => (outline && columnNamed(outline, name)?.name) ?? name;
  // A link may hold a list of any length.
  const further = furtherIn(settings).slice(0, mostBoxes);
  const several = further.length > 1;
  const isFull = further.length + 1 >= mostMarkers;
  const set = (next: Further[]): void => host.setAll(settingsFor(next));
  const add = (name: string): void => set([...further, { name, direction: "higher", grades: undefined }]);
  const change = (marker: Further, changes: Partial<Further>): void =>
    set(further.map((each) => (each === marker ? { ...each, ...changes } : each)));

  const row = (name: string): TemplateResult => {
    const marker = further.find((each) => spelled(each.name) === name);
    return html`<div>
      <label
        ><input
          type="checkbox"
          name="markers"
          value=${name}
          .checked=${live(marker !== undefined)}
          ?disabled=${marker ? further.length === 1 : isFull}
          @change=${() => (marker ? set(further.filter((each) => each !== marker)) : add(name))}
        />${name}</label
      >${
        marker && several
          ? html`<button
              type="button"
              class="link"
              aria-label="In disease, ${name} is ${marker.direction}. Reverse it"
              @click=${() => change(marker, { direction: opposite(marker.direction) })}
            >
              ${marker.direction === "lower" ? "↓" : "↑"} ${marker.direction}
            </button>`
          : nothing
      }
    </div>`;
  };

  /** Until there is an order, it shows the one that the question offers. */
  const grades = (marker: Further, i: number): unknown => {
    const gradesOf = outcome.problems[0]?.remedies?.[0]?.set["gradesOf"] ?? "";
    const order = marker.grades ?? furtherIn({ ...settings, gradesOf })[i]!.grades;
    if (!order) return nothing;
    const own = {
      ...field,
      text: printNames(order),
      set: (next: string) => change(marker, { grades: namesIn(next) }),
    };
    return html`<p class="help">${marker.name}</p>
      ${valuesControl(own, values("grades", field.id), host)}`;
  };

  const offered = outline ? possibleMarkers(outline, [...columnsWithParts(settings), settings["marker"]]) : [];
  const names = offered.map(({ name }) => name);
  const boxes = new Set([...names.slice(0, mostBoxes), ...further.map(({ name }) => spelled(name))]);
  const rest = isFull ? [] : names.filter((name) => !boxes.has(name));
  const toggled = (event: Event): void =>
    host.remember("markers", (event.target as HTMLDetailsElement).open ? "open" : undefined);
  return html`${several ? nothing : columnControl({ ...field, text: further[0]?.name ?? "" }, kind, host)}
    <details class="markers" ?open=${several || host.recall("markers") !== undefined} @toggle=${toggled}>
      <summary>${several ? `${further.length} further markers` : "Tick more markers"}</summary>
      <fieldset class="ticks" aria-label="Markers to compare, up to ${mostMarkers} in all">
        ${[...boxes].map(row)}
      </fieldset>
      ${rest.length > 0 ? actionMenu("markers-next", "Add another marker", [["", "Another column…"], ...rest.map((name) => [name, name] as const)], add) : nothing}
      ${several ? further.map(grades) : nothing}
    </details>`;
}
