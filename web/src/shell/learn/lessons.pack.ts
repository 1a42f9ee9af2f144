import { reading } from "./reader.ts";

export default { reading };
