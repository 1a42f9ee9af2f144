import { ShareDialog } from "./dialog.ts";

export default { ShareDialog };
