// The tables that ship with the page. Links name them, so each must keep its name and its rows.
import { simulatedCohort } from "./cohort.ts";
import type { Example } from "./example.ts";
import { simulatedFollowUp } from "./follow-up.ts";
import { reviews } from "./reviews.ts";
import { standIns } from "./stand-ins.ts";
import wisconsin from "./wisconsin.csv?raw";

/** Hanley and McNeil's table 1: how many images got each rating, from 1 (definitely normal) to 5 (definitely abnormal). */
const ratingCounts = { normal: [33, 6, 6, 11, 2], abnormal: [3, 2, 2, 11, 33] };

export const examples = new Map<string, Example>([
  [
    "wisconsin",
    {
      label: "Breast cancer (Wisconsin)",
      credit:
        "Mean size and shape of cell nuclei in 569 breast aspirates: Wolberg, Street and Mangasarian, Breast Cancer Wisconsin (Diagnostic), UCI Machine Learning Repository, CC BY 4.0. Four of its 30 features.",
      table: () => wisconsin,
      settings: {
        outcome: "diagnosis",
        event: "malignant",
        marker: "radius",
        other: "compactness",
        models: "texture;texture,smoothness;texture,smoothness,radius",
      },
    },
  ],
  [
    "hanley-mcneil",
    {
      label: "CT ratings (Hanley and McNeil)",
      credit:
        "Ratings of 109 CT images, from 1 (definitely normal) to 5 (definitely abnormal): Hanley and McNeil, Radiology 1982;143:29–36, table 1.",
      table: () =>
        `status,rating\n${Object.entries(ratingCounts)
          .flatMap(([status, counts]) => counts.map((count, i) => `${status},${i + 1}\n`.repeat(count)))
          .join("")}`,
      settings: { outcome: "status", event: "abnormal", marker: "rating" },
    },
  ],
  [
    "simulated-cohort",
    {
      label: "Simulated cohort",
      credit:
        "Simulated data, of no real people: 3,120 rows with 203 events, shaped like the cohort of Pencina et al.’s table 1.",
      table: simulatedCohort,
      settings: {
        outcome: "fibrillation",
        event: "yes",
        models: "sex,bmi;sex,bmi,systolic;sex,bmi,systolic,age;sex,bmi,systolic,age,bnp",
        log: "bnp",
      },
    },
  ],
  [
    "simulated-follow-up",
    {
      label: "Simulated follow-up",
      credit:
        "Simulated data, of no real people: 2,000 are followed for up to 14 years, until heart failure, another death or censoring.",
      table: simulatedFollowUp,
      settings: {
        outcome: "status",
        event: "heart failure",
        competing: "other death",
        time: "years",
        timeUnit: "years",
        horizon: "10",
        marker: "bnp",
        other: "age",
        models: "sex,age,systolic;sex,age,systolic,bnp",
        log: "bnp",
      },
    },
  ],
  ...reviews,
  ...standIns,
]);
