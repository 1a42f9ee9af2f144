# Reads the workbook that workbooks.ts wrote, and prints the time, the memory and the sum of its numbers as JSON.
library(readxl)
time <- system.time(table <- read_excel(commandArgs(TRUE)[1]))
status <- if (file.exists("/proc/self/status")) readLines("/proc/self/status") else character()
cat(jsonlite::toJSON(
  auto_unbox = TRUE,
  digits = NA,
  list(
    ms = 1000 * time[["elapsed"]],
    processorMs = 1000 * (time[["user.self"]] + time[["sys.self"]]),
    megabytes = sum(as.numeric(gsub("\\D", "", grep("VmHWM", status, value = TRUE)))) / 1000,
    sum = sum(table)
  )
))
