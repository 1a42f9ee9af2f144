// The files that take the worker's help.
import { columnsCsv, cutoffsCsv } from "../../run/extracts.ts";
import type { Session } from "../../run/session.ts";
import { examples } from "../../views/examples/index.ts";
import { csvFile, download } from "./deliver.ts";
import { reportHtml } from "./report.ts";

async function saveReport(session: Session): Promise<void> {
  const { result, figure, data } = session.outcome;
  const { view, values } = session.present();
  const exampleName = session.state.settings["example"] ?? "";
  const example = examples.get(exampleName);
  const { name, outline } = data!;
  const file = example ? `${exampleName}.csv` : /\.\w+$/.test(name) ? name : "data.txt";
  const report = view.data!.report(result, { values, outline, file });
  const attachment = example && {
    name: file,
    csv: await columnsCsv(
      session.present(),
      outline.columns.map((column) => column.name),
    ),
  };
  const source = `Data: ${name}${outline.sheet ? `, sheet ${outline.sheet}` : ""}. ${example?.credit ?? ""}`;
  download(
    `aucalc-${view.name}-report.html`,
    new Blob([reportHtml({ ...report, question: view.question, source, figure: figure!, attachment })], {
      type: "text/html",
    }),
  );
}

export async function saveFile(what: "cutoffs" | "report", session: Session): Promise<void> {
  if (what === "report") await saveReport(session);
  else download("aucalc-cutoffs.csv", csvFile(await cutoffsCsv(session.present())));
}
