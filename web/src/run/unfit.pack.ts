import { choiceNamed, withoutUnfit } from "./unfit.ts";

export default { choiceNamed, withoutUnfit };
