import { saveChart } from "./save-chart.ts";
import { saveFile } from "./save-file.ts";

export default { saveChart, saveFile };
