// The part of a report's R script that reads follow-up, and weighs the rows at the horizon.
import { daysIn, type RowCounts } from "aucalc";
import type { Followed } from "../time/words.ts";
import { rCategory, rCells, rNumbers, type RTable } from "./r-reading.ts";
import { rLabels } from "./r-text.ts";

/** Where the year, the month and the day stand. */
const places = { "day-month-year": "c(3, 2, 1)", "month-day-year": "c(3, 1, 2)", "year-month-day": "1:3" };

const rDay = (order: keyof typeof places, inSheet: boolean): string =>
  String.raw`day <- function(cells) vapply(tolower(trimws(cells)), USE.NAMES = FALSE, FUN.VALUE = 0, function(x) {${inSheet ? '\n  if (grepl("^[0-9]{5}([.][0-9]+)?$", x)) return(as.numeric(x) - 25569)' : ""}
  x <- sub("^([0-9]{4})([0-9]{2})([0-9]{2})$", "\\1-\\2-\\3", x)
  n <- c(as.numeric(regmatches(x, gregexpr("[0-9]+", x))[[1]]), rep(0, 6))
  month <- match(TRUE, vapply(tolower(month.abb), grepl, NA, x))
  if (!is.na(month)) n <- c(n[2], month, n[1], n[-(1:2)]) else if (n[1] < 100) n[1:3] <- n[${places[order]}]
  if (n[1] < 100) n[1] <- n[1] + if (n[1] < 69) 2000 else 1900
  if (grepl("[ap]m$", x)) n[4] <- n[4] %% 12 + 12 * grepl("pm$", x)
  as.numeric(ISOdatetime(n[1], n[2], n[3], n[4], n[5], n[6], "UTC")) / 86400
})`;

function rTimes(table: RTable, counts: RowCounts): string {
  const { column, unit, dates } = counts.time!;
  if (!dates) return `time <- ${rNumbers(table, counts, column)}`;
  return `${rDay(dates.order, table.outline.sheet !== undefined)}
time <- round(86400 * (day(${rCells(table, column)}) - day(${rCells(table, dates.start)}))) / 86400 / ${daysIn[unit!]}`;
}

/** For `time` and `ending`, and the functions that weigh them. It follows the line that gives `y`. */
export function rFollowUp(table: RTable, counts: RowCounts & Followed): string {
  const competing =
    counts.competing.length > 0 ? ` + 2 * (${rCategory(table, counts.outcome)} %in% ${rLabels(counts.competing)})` : "";
  return `library(survival)
${rTimes(table, counts)}
# 0 is a censoring, 1 the event and 2 a competing event.
ending <- y${competing}
horizon <- ${counts.followUp!.horizon}
is_case <- function(time, ending) as.integer(ending == 1 & time <= horizon)
# The Kaplan-Meier chance of staying uncensored until just before t. At a tie, events leave before censorings.
uncensored <- function(t, time, ending, w) {
  place <- function(x) 2 * match(x, sort(unique(c(t, time))))
  curve <- survfit(Surv(place(time) + (ending == 0), ending == 0) ~ 1, weights = w, se.fit = FALSE)
  c(1, curve$surv)[findInterval(place(t), curve$time) + 1]
}
# Those who are censored before the horizon weigh nothing, and the others make up for them.
at_horizon <- function(time, ending, w) {
  ifelse(ending == 0 & time < horizon, 0, w / uncensored(pmin(time, horizon), time, ending, w))
}`;
}

/** A second opinion on the AUCs of these scores. `Score` takes no weights, and needs someone followed beyond the horizon. */
export function rScoreCheck({ values }: RTable, { followUp }: Followed, scores: string, data: string): string {
  if (!followUp || values.weight || values.cluster) return "";
  return `
# riskRegression's AUC. It leaves out anyone who is censored at exactly the horizon, and so may differ a little.
if (requireNamespace("riskRegression", quietly = TRUE) && any(${data}$time > horizon)) {
  Hist <- prodlim::Hist
  ranks <- lapply(${scores}, function(x) rank(x) / (length(x) + 1))
  figures$risk_regression_auc <- riskRegression::Score(ranks, Hist(time, ending) ~ 1, ${data},
    times = horizon, cause = 1, metrics = "auc", null.model = FALSE, se.fit = FALSE)$AUC$score$AUC
}`;
}
