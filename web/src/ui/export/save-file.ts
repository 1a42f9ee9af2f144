// The files that take the worker's help.
import { listed } from "aucalc";
import { readPresentation } from "../../params/presentation.ts";
import { columnsCsv, cutoffsCsv } from "../../run/extracts.ts";
import type { Analysed, Session } from "../../run/session.ts";
import { examples } from "../../views/examples/index.ts";
import { settingsLink } from "../settings-link.ts";
import { csvFile, download } from "./deliver.ts";
import { reportHtml } from "./report.ts";

/** The methods and the script speak of the file's own columns and values, so this ties the teacher's names to them. */
function namesStated({ state }: Session, { view, values }: Analysed): string {
  const { labels } = readPresentation(state.presentation);
  const meanings = { caseLabel: "the cases", controlLabel: "the controls", markerLabel: values["marker"] };
  const stated = (view.names ?? []).flatMap((name) =>
    labels[name] ? [`“${labels[name]}” for ${meanings[name]}`] : [],
  );
  return stated.length === 0 ? "" : `We write ${listed(stated)}.`;
}

async function saveReport(session: Session, page: string | undefined): Promise<void> {
  const { result, figure, data } = session.outcome;
  const { view, values } = session.present();
  const exampleName = session.state.settings["example"] ?? "";
  const example = examples.get(exampleName);
  const { name, outline } = data!;
  const file = example ? `${exampleName}.csv` : /\.\w+$/.test(name) ? name : "data.txt";
  const report = view.data!.report(result, { values, outline, file });
  const methods = [namesStated(session, session.present()), ...report.methods];
  const attachment = example && {
    name: file,
    csv: await columnsCsv(
      session.present(),
      outline.columns.map((column) => column.name),
    ),
  };
  const source = `Data: ${name}${outline.sheet ? `, sheet ${outline.sheet}` : ""}. ${example?.credit ?? ""}`;
  const link = page && settingsLink(session.state, page);
  const parts = { ...report, methods, question: view.question, source, link, figure: figure!, attachment };
  download(`aucalc-${view.name}-report.html`, new Blob([reportHtml(parts)], { type: "text/html" }));
}

/** `page` is the address of the full page, if there is one. */
export async function saveFile(what: "cutoffs" | "report", session: Session, page: string | undefined): Promise<void> {
  if (what === "report") await saveReport(session, page);
  else download("aucalc-cutoffs.csv", csvFile(await cutoffsCsv(session.present())));
}
