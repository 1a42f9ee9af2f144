// Every view, in the order of the navigation. Those that wait for a worker are in a pack, and are listed without opening it.
import { accuracy } from "./accuracy.ts";
import { counts } from "./counts.ts";
import dataViews, { listings } from "./data-views.pack.ts";
import { increment } from "./increment.ts";
import { patient } from "./patient.ts";
import { predictors } from "./predictors.ts";
import { sensitivity } from "./sensitivity.ts";
import { utility } from "./utility.ts";
import { type Listing, listingOf, type View } from "./view.ts";

const firstViews = [sensitivity, accuracy, utility, increment, predictors, counts, patient];

export const catalogue = [...firstViews.map(listingOf), ...listings] as [Listing, ...Listing[]];

export const listingNamed = (name: string | undefined): Listing | undefined =>
  catalogue.find((each) => each.name === name);

export const isPacked = (name: string | undefined): boolean => listings.some((each) => each.name === name);

export function viewNamed(name: string): View | undefined {
  return (isPacked(name) ? dataViews.views : firstViews).find((view) => view.name === name);
}
