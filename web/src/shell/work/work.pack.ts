import { WorkDialog } from "./dialog.ts";

export default { WorkDialog };
