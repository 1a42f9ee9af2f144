// The files that take the worker's help.
import { listed, type RowCounts } from "aucalc";
import type { Saving, Table } from "../../figure/types.ts";
import { readPresentation } from "../../params/presentation.ts";
import { columnsIn, type Settings } from "../../params/settings.ts";
import { loadedCalculator } from "../../run/calculator.ts";
import { columnsCsv, cutoffsCsv, participantsOf, rowsCsv } from "../../run/extracts.ts";
import { type Analysed, Session } from "../../run/session.ts";
import { examples } from "../../views/examples/index.ts";
import { columnNamed } from "../../views/questions/columns.ts";
import { type Checklist, stard, tripod } from "../../views/report/checklists.ts";
import { Citations } from "../../views/report/references.ts";
import { columnsToDescribe, flowOf, participantsTable } from "../../views/report/study.ts";
import type { Placement } from "../host.ts";
import { settingsLink } from "../settings-link.ts";
import { csvFile, download } from "./deliver.ts";
import { type Chapter, reportHtml } from "./report.ts";

/** The methods and the script speak of the file's own columns and values, so this ties the teacher's names to them. */
function namesStated({ state }: Session, { view, values }: Analysed): string {
  const { labels } = readPresentation(state.presentation);
  const meanings = {
    caseLabel: "the cases",
    controlLabel: "the controls",
    markerLabel: values["marker"] ?? "the test",
  };
  const stated = (view.names ?? []).flatMap((name) =>
    labels[name] ? [`“${labels[name]}” for ${meanings[name]}`] : [],
  );
  return stated.length === 0 ? "" : `We write ${listed(stated)}.`;
}

/** Another view of the same table, once its last interval is in. */
function finished({ sources }: Session, name: string, entries: Settings): Promise<Session> {
  return new Promise((resolve) => {
    const session: Session = new Session((_, { progress }) => progress || resolve(session));
    session.sources.own = sources.own;
    session.state.open(name, entries);
    session.update(loadedCalculator()!, session.state.view!);
  });
}

function chapterOf(session: Session, file: string, page: string | undefined, citations: Citations): Chapter {
  const { result, figure, data } = session.outcome;
  const analysed = session.present();
  const { view, values, dataset } = analysed;
  const report = view.data!.report(result, {
    values,
    outline: data!.outline,
    file,
    secondFile: dataset.second?.name,
    citations,
  });
  // Published figures are no secret, so a link may carry them.
  const rows = report.holdsData && session.state.settings["rows"];
  return {
    ...report,
    methods: [namesStated(session, analysed), ...report.methods],
    name: view.name,
    question: view.question,
    link: page && settingsLink(session.state, page) + (rows ? `&rows=${encodeURIComponent(rows)}` : ""),
    figure: figure!,
    flow: "outcome" in values ? flowOf(result as RowCounts) : undefined,
  };
}

async function describeParticipants(sessions: Session[]): Promise<Table | undefined> {
  const first = sessions[0]!;
  const { values } = first.present();
  if (!("outcome" in values)) return undefined;
  const { outline } = first.outcome.data!;
  const inUse = sessions.flatMap((session) => columnsIn(session.present().view, session.present().values));
  const parts = ["outcome", "count", "weight", "cluster", "start", ...(values["start"] ? ["time"] : [])].map(
    (name) => values[name],
  );
  const columns = columnsToDescribe(
    outline,
    inUse.filter((name) => columnNamed(outline, name)),
    parts,
  );
  const { labels } = readPresentation(first.state.presentation);
  return participantsTable(await participantsOf(first.present(), columns), "time" in values, labels);
}

function checklistsFor(sessions: Session[]): Checklist[] {
  const resultOf = (...names: string[]): object | undefined =>
    sessions.find(({ state }) => names.includes(state.viewName))?.outcome.result;
  const models = resultOf("models") as { fitted: boolean; validation?: object } | undefined;
  return [
    ...(resultOf("marker", "compare") ? [stard()] : []),
    ...(models ? [tripod(models.fitted, !models.fitted || models.validation !== undefined)] : []),
  ];
}

/** Markers are compared, one is given its cut-offs, and then they are combined. */
const chapterOrder = ["compare", "marker", "models"];

async function saveReport(session: Session, placement: Placement, whole: boolean): Promise<void> {
  const others = whole ? await Promise.all(placement.companions().map((each) => finished(session, ...each))) : [];
  const unanswered = others.filter(({ outcome }) => !outcome.figure);
  const omissions = unanswered.map(
    ({ state }) => ` ${state.view!.label} is left out, since it has no answer for these rows.`,
  );
  const place = ({ state }: Session): number => chapterOrder.indexOf(state.viewName);
  const sessions = [session, ...others.filter(({ outcome }) => outcome.figure)].toSorted((a, b) => place(a) - place(b));
  const exampleName = session.state.settings["example"] ?? "";
  const example = examples.get(exampleName);
  const { name, outline } = session.outcome.data!;
  const file = example ? `${exampleName}.csv` : /\.\w+$/.test(name) ? name : "data.txt";
  const own = outline.columns.filter(({ formula }) => formula === undefined).map((column) => column.name);
  const page = placement.standalone ? location.href : placement.fullPage;
  const citations = new Citations();
  const html = reportHtml({
    source: `Data: ${name}${outline.sheet ? `, sheet ${outline.sheet}` : ""}. ${example?.credit ?? ""}${omissions.join("")}`,
    chapters: sessions.map((each) => chapterOf(each, file, page, citations)),
    checklists: checklistsFor(sessions),
    participants: await describeParticipants(sessions),
    attachment: example && { name: file, csv: await columnsCsv(session.present(), own) },
  });
  download(`aucalc-${whole ? "paper" : session.state.viewName}-report.html`, new Blob([html], { type: "text/html" }));
}

export async function saveFile({ save, computed }: Saving, session: Session, placement: Placement): Promise<void> {
  if (save === "cutoffs") download("aucalc-cutoffs.csv", csvFile(await cutoffsCsv(session.present())));
  else if (save === "rows") download("aucalc-rows.csv", csvFile(await rowsCsv(session.present(), computed)));
  else await saveReport(session, placement, save === "paper");
}
