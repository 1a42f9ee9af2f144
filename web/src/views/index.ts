// Every view at once, for the tests and the docs. This opens a pack, so the page reads the catalogue instead.
import { catalogue, viewNamed } from "./catalogue.ts";

export { viewNamed };
export const views = catalogue.map(({ name }) => viewNamed(name)!);
