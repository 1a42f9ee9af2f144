import { accuracy } from "./accuracy.ts";
import { compare } from "./compare.ts";
import { counts } from "./counts.ts";
import { increment } from "./increment.ts";
import { marker } from "./marker.ts";
import { models } from "./models.ts";
import { power } from "./power.ts";
import { predictors } from "./predictors.ts";
import { sensitivity } from "./sensitivity.ts";
import { utility } from "./utility.ts";
import type { View } from "./view.ts";

export const views: [View, ...View[]] = [
  sensitivity,
  accuracy,
  utility,
  increment,
  predictors,
  counts,
  marker,
  compare,
  models,
  power,
];

export function viewNamed(name: string): View | undefined {
  return views.find((view) => view.name === name);
}
