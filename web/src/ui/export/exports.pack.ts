import { numbers } from "./numbers.ts";
import { saveChart } from "./save-chart.ts";
import { saveFile } from "./save-file.ts";

export default { numbers, saveChart, saveFile };
