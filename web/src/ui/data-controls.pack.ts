// What only a view of data shows.
import { answerControl } from "./controls/answer.ts";
import { columnControl, valuesControl } from "./controls/columns.ts";
import { formulaControl } from "./controls/formulas.ts";
import { markersControl } from "./controls/compare-markers.ts";
import { columnsControl, modelsControl } from "./controls/model-lists.ts";
import { sourceControl } from "./controls/source.ts";
import { studyGrid } from "./controls/study-grid.ts";
import { exampleCredit, previewPanel } from "./preview-panel.ts";

export default {
  answerControl,
  columnControl: (...given: Parameters<typeof columnControl>) =>
    (given[1].ticks ? markersControl : columnControl)(...given),
  columnsControl,
  formulaControl,
  modelsControl,
  previewPanel,
  exampleCredit,
  sourceControl,
  studyGrid,
  valuesControl,
};
