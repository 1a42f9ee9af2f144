// What the first script needs only once a view has a table or a simulation.
import { unpackRows } from "./packed-rows.ts";
import { Team } from "./team.ts";

export default { Team, unpackRows };
