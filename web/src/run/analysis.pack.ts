import { analyse } from "./analysis.ts";

export default { analyse };
