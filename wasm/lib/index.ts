export { compile, type DataCalculator } from "./heavy.js";
export { type Calculator, load } from "./load.js";
export { modelLimits } from "./data/cohort.js";
export { daysIn, type TimeUnit } from "./data/durations.js";
export { horizonsToOffer, timeNamed } from "./data/horizon.js";
export { columnsInFormula, type Formula, parseFormula } from "./formula/syntax.js";
export { formulaLimits, formulaName, formulaText } from "./formula/vocabulary.js";
export { saidOf } from "./data/per-column.js";
export { rowsOf } from "./table/rows.js";
export type { Participants, ParticipantsParameters } from "./data/participants.js";
export { secondFile } from "./table/append.js";
export { type StudiesParameters, studyColumns, studyFigures, studyNames } from "./data/studies-schema.js";
export { type StudiesResult, studyCells } from "./data/studies.js";
export { defaults } from "./defaults.js";
export { InputError, type Remedy } from "./errors.js";
export { type ColumnOutline, excerpt, type Outline, outline } from "./table/outline.js";
export { stackedNames } from "./table/stack.js";
export { suffixOf } from "./table/cell.js";
export { levelKey } from "./table/levels.js";
export { type ReadOptions, readTable, type TableSource } from "./table/read.js";
export type { Columns, Table } from "./table/table.js";
export type { Category } from "./schema.js";
export type { ScoreParameters } from "./data/plain.js";
export type {
  CellsMeant,
  DataParameters,
  Direction,
  FormulaParameters,
  MarkerParameters,
  PartialRange,
  RankingParameters,
} from "./data/schemas.js";
export { type CompareParameters, mostMarkers, type SeveralParameters } from "./data/compare-schema.js";
export type { ListedMarker, SeveralResult } from "./data/compare-several.js";
export type { CompareResult } from "./data/compare.js";
export type { CutoffRow } from "./data/cutoffs.js";
export type { MarkerFigures, MarkerResult } from "./data/marker.js";
export type { ModelsParameters } from "./data/models-schema.js";
export type { Assessed, ModelsResult } from "./data/models.js";
export type { Plan, Work } from "./data/plan.js";
export type { RowCounts } from "./data/sample.js";
export type { ScreenedColumn } from "./data/screen.js";
export type { ResampledViews } from "./resampled-views.js";
export { listed, probablyMeant, quoted, suggestion, valueNamed } from "./spelling.js";
export type * from "./generated/views.js";
export type {
  AreaFigures,
  Areas,
  AssessedSample,
  AucCourse,
  AucStanding,
  ChosenCutoff,
  ComparedCurve,
  CutoffRule,
  DecisionCurves,
  FollowUpFacts,
  Incidences,
  ModelFigures as ModelPerformance,
  StudyDesign,
  Judgement,
  MarkerPair,
  ModelSize,
  SizeCriterion,
  Shape as Model,
  ShapeFit,
  StepPerformance,
  Zone,
} from "./generated/core.js";
