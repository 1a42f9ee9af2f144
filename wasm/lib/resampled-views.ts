// The views that resample a table, or simulate one.
import type { Core } from "./core.js";
import { type Compared, planCompare } from "./data/compare.js";
import type { CutoffRow } from "./data/cutoffs.js";
import { derivedTable } from "./data/formulas.js";
import { allCutoffs, type MarkerResult, planMarker } from "./data/marker.js";
import { Memory } from "./data/memory.js";
import { type ModelsResult, planModels } from "./data/models.js";
import type { CompareParameters, SeveralParameters } from "./data/compare-schema.js";
import type { ModelsParameters } from "./data/models-schema.js";
import type { DataParameters, FormulaParameters, MarkerParameters } from "./data/schemas.js";
import { participants, type Participants, type ParticipantsParameters } from "./data/participants.js";
import { carryOut, draw, guarded, type Plan, type Work } from "./data/plan.js";
import { screen, type ScreenedColumn } from "./data/screen.js";
import { isSkewed } from "./data/skew.js";
import type { StudiesParameters } from "./data/studies-schema.js";
import { pooledStudies, type StudiesResult } from "./data/studies.js";
import type { PowerParameters, PowerResult } from "./generated/views.js";
import { planPower } from "./power.js";
import { type Columns, Table } from "./table/table.js";

type Data = Table | Columns;

export interface ResampledViews {
  /** One marker: its ROC curve, areas, cut-offs and shape. */
  marker(table: Data, parameters: MarkerParameters): MarkerResult;
  /** Two markers in the same people, a list of up to twelve, or one marker in two groups. */
  compare<P extends CompareParameters | SeveralParameters>(table: Data, parameters: P): Compared<P>;
  /** Risk models, fitted here or elsewhere: discrimination, calibration, decisions, and each step between them. */
  models(table: Data, parameters: ModelsParameters): ModelsResult;
  /** Power by simulation, and sample sizes by formula. */
  power(parameters: PowerParameters): PowerResult;
  /** Several studies, one in each row: their pooled accuracy or AUC, and the range to expect in a new setting. */
  studies(table: Data, parameters?: StudiesParameters): StudiesResult;
  /** Every cut-off of a marker, from the strictest, computed as it is read. */
  cutoffs(table: Data, parameters: MarkerParameters): Generator<CutoffRow>;
  /** Every numeric column's AUC, computed as it is read. */
  screen(table: Data, parameters: DataParameters): Generator<ScreenedColumn>;
  /** The columns that are so skewed that a model should take their logarithm. */
  skewedColumns(table: Data): string[];
  /** Some columns by outcome, as in the first table of a paper. */
  participants(table: Data, parameters: ParticipantsParameters): Participants;
  /** The table with its computed columns, for `outline` and `excerpt`. */
  withFormulas(table: Data, parameters: FormulaParameters): Table;
  /** The same views, with their resampling left to the caller, for progress, cancelling or several workers. */
  plan: {
    marker(table: Data, parameters: MarkerParameters): Plan<MarkerResult>;
    compare<P extends CompareParameters | SeveralParameters>(table: Data, parameters: P): Plan<Compared<P>>;
    models(table: Data, parameters: ModelsParameters): Plan<ModelsResult>;
    power(parameters: PowerParameters): Plan<PowerResult>;
    studies(table: Data, parameters?: StudiesParameters): Plan<StudiesResult>;
  };
  /** `count` of a plan's replicates, from number `first`. */
  draw(work: Work, first: number, count: number): Float64Array;
}

export function resampledViews(core: Core): ResampledViews {
  const memory = new Memory();
  const derived = (table: Data, parameters: object): Table => derivedTable(core, memory, table, parameters);
  const plan: ResampledViews["plan"] = {
    marker: (table, parameters) => guarded(planMarker(core, memory, derived(table, parameters), parameters)),
    compare: (table, parameters) => guarded(planCompare(core, memory, derived(table, parameters), parameters)),
    models: (table, parameters) => guarded(planModels(core, memory, derived(table, parameters), parameters)),
    power: (parameters) => guarded(planPower(core, memory, parameters)),
    studies(table, parameters) {
      const result = pooledStudies(core, Table.from(table), parameters);
      return { work: undefined, result: () => result };
    },
  };
  return {
    marker: (table, parameters) => carryOut(core, plan.marker(table, parameters)),
    compare: (table, parameters) => carryOut(core, plan.compare(table, parameters)),
    models: (table, parameters) => carryOut(core, plan.models(table, parameters)),
    power: (parameters) => carryOut(core, plan.power(parameters)),
    cutoffs: (table, parameters) => allCutoffs(core, memory, derived(table, parameters), parameters),
    screen: (table, parameters) => screen(core, derived(table, parameters), parameters),
    studies: (table, parameters) => plan.studies(table, parameters).result(),
    skewedColumns(data) {
      const table = Table.from(data);
      return table.names.filter((name) => isSkewed(core, table, name));
    },
    participants: (table, parameters) => participants(core, derived(table, parameters), parameters),
    withFormulas: derived,
    plan,
    draw: (work, first, count) => draw(core, work, first, count),
  };
}
