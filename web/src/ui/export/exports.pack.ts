import { numbers } from "./numbers.ts";
import { saveDialog } from "./save-dialog.ts";
import { saveFile } from "./save-file.ts";

export default { numbers, saveDialog, saveFile };
