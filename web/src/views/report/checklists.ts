// The items of STARD 2015 and TRIPOD 2015 that a report covers, and those that only the author can.

export interface Checklist {
  name: string;
  covered: string[];
  remaining: string[];
}

/** An item's number and topic, and whether this report covers it. */
type Item = [item: string, covered?: boolean];

const sorted = (name: string, items: Item[]): Checklist => ({
  name,
  covered: items.filter(([, covered]) => covered).map(([item]) => item),
  remaining: items.filter(([, covered]) => !covered).map(([item]) => item),
});

export const stard = (): Checklist =>
  sorted("STARD 2015", [
    ["1–4. Title, abstract, background and objectives"],
    ["5–9. Design, eligibility, setting, dates and how people were enrolled"],
    ["10–11. The index test and the reference standard, and why that one"],
    ["12a. The index test’s cut-offs, and whether these data chose them", true],
    ["12b–13. The reference standard’s cut-offs, and blinding"],
    ["14. How accuracy was estimated and compared", true],
    ["15–16. How indeterminate and missing results were handled", true],
    ["17–18. Which analyses of variability were planned, and the intended sample size"],
    ["19. The flow of participants, from the file on", true],
    ["20. Their characteristics, as far as the file holds them", true],
    ["21–22. Severity of disease, other diagnoses, and the time between the tests"],
    ["23. Results of the index test against the reference standard", true],
    ["24. Estimates of accuracy, with their precision", true],
    ["25–27. Adverse events, limitations and implications"],
    ["28–30. Registration, protocol and funding"],
  ]);

export const tripod = (fitted: boolean, validated: boolean): Checklist =>
  sorted("TRIPOD 2015", [
    ["1–3. Title, abstract, background and objectives"],
    ["4–5. The source of the data, its dates, setting, eligibility and treatments"],
    ["6–7. How the outcome and the predictors were defined and measured, and blinding"],
    ["8. How the sample size was reached"],
    ["9. How missing data were handled", true],
    ...(fitted
      ? ([
          ["10a–b. How predictors entered, the kind of model, and its internal validation", true],
          ["10b. Why these predictors"],
        ] as Item[])
      : []),
    ...(validated
      ? ([
          ["10c. How the predictions were computed", fitted],
          ["12. How the validation data differ in setting, eligibility, outcome and predictors"],
        ] as Item[])
      : []),
    ["10d–11. The measures of performance, and the risk groups", true],
    ["13a–b. The flow of participants from the file on, and their characteristics", true],
    ...(fitted
      ? ([
          ["14a. The numbers of participants and events", true],
          ["14b. Unadjusted associations"],
          ["15. The full model, and how to use it", true],
        ] as Item[])
      : []),
    ["16. Performance, with intervals", true],
    ["18–20. Limitations, interpretation and implications"],
    ["21–22. Supplementary material and funding"],
  ]);
