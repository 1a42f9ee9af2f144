// The views of data and of simulation, with their examples and questions.
import { compare } from "./compare.ts";
import { examples } from "./examples/index.ts";
import { marker } from "./marker.ts";
import { models } from "./models.ts";
import { power } from "./power.ts";
import { settled } from "./questions/index.ts";
import { readingParameters, tableParameters } from "./shared/data-parameters.ts";
import { studies } from "./studies.ts";
import { listingOf } from "./view.ts";

const views = [marker, compare, models, studies, power];

/** What holds for the table as a whole, in any view of it. */
const tableSettings = [...tableParameters([]), ...readingParameters].map(({ name }) => name).concat("prevalence");

export const listings = views.map(listingOf);

export default { views, examples, settled, tableSettings };
