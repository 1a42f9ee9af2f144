import { copyTable, wholeTable } from "./copy-table.ts";
import { copy } from "./deliver.ts";
import { numbers } from "./numbers.ts";
import { saveDialog } from "./save-dialog.ts";
import { saveFile } from "./save-file.ts";

export default { copy, copyTable, numbers, saveDialog, saveFile, wholeTable };
