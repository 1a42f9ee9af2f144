# What the scripts that time R peers share.
folder <- commandArgs(TRUE)[1]

read_doubles <- function(name, columns) {
  path <- file.path(folder, paste0(name, ".bin"))
  matrix(readBin(path, "double", file.size(path) / 8), ncol = columns)
}
timed <- function(work, times) {
  answer <- work()
  durations <- replicate(times, system.time(work())[["elapsed"]])
  list(ms = 1000 * median(durations), answer = as.numeric(answer))
}
print_timings <- function(timings) cat(jsonlite::toJSON(timings, auto_unbox = TRUE, digits = NA))
