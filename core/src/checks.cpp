#include "aucalc/checks.hpp"

#include <array>
#include <cmath>
#include <cstdio>

namespace aucalc {
namespace {

/// Below this, a product of two probabilities could leave the range of a double.
constexpr double smallestFraction = 1e-100;

[[noreturn]] void refuse(const char* parameter, const char* label, const std::string& allowed, double value,
                         const std::string& hint = "") {
  throw InputError(parameter, std::string(label) + " must be " + allowed + ", not " + printed(value, 15) + "." + hint);
}

std::string percentageHint(double value) {
  if (!(value > 1 && value <= 100)) return "";
  return " For " + printed(value) + "%, enter " + printed(value / 100) + ".";
}

}  // namespace

std::string printed(double value, int digits) {
  if (std::isinf(value)) return value > 0 ? "infinity" : "minus infinity";
  std::array<char, 32> text{};
  const int length = std::snprintf(text.data(), text.size(), "%.*g", digits, value);
  return {text.data(), static_cast<std::size_t>(length)};
}

std::string quoted(const std::string& name) {
  std::size_t end = 0;
  // In UTF-8, a byte 10xxxxxx continues a letter.
  for (int letters = 0; end < name.size() && ((name[end] & 0xC0) == 0x80 || ++letters <= 60);) ++end;
  return "“" + name.substr(0, end) + (end < name.size() ? "…”" : "”");
}

void checkAuc(const char* parameter, const char* label, double value) {
  if (value >= 0.5 && value <= 1) return;
  std::string hint = value >= 50 ? percentageHint(value) : "";
  if (value >= 0 && value < 0.5) hint = " If lower values point to disease, enter " + printed(1 - value) + ".";
  refuse(parameter, label, "from 0.5 to 1", value, hint);
}

void checkFraction(const char* parameter, const char* label, double value) {
  if (!(value >= 0 && value <= 1)) refuse(parameter, label, "from 0 to 1", value, percentageHint(value));
}

void checkOpenFraction(const char* parameter, const char* label, double value) {
  if (value >= smallestFraction && value < 1) return;
  if (value > 0 && value < 1) refuse(parameter, label, "at least " + printed(smallestFraction), value);
  std::string hint = value < 100 ? percentageHint(value) : "";
  if (value == 1) hint = " For 1%, enter 0.01; for nearly all, 0.999.";
  refuse(parameter, label, "above 0 and below 1", value, hint);
}

void checkOpenFractions(const char* parameter, const char* label, const std::vector<double>& values) {
  if (values.size() > 6) throw InputError(parameter, std::string("Give at most six ") + parameter + ".");
  for (const double value : values) checkOpenFraction(parameter, label, value);
}

void checkRange(const char* parameter, const char* label, double value, double low, double high) {
  if (!(value >= low && value <= high)) {
    refuse(parameter, label, "from " + printed(low, 15) + " to " + printed(high, 15), value);
  }
}

void checkWhole(const char* parameter, const char* label, double value, double low, double high) {
  if (!(value >= low && value <= high && value == std::floor(value))) {
    refuse(parameter, label, "a whole number from " + printed(low, 15) + " to " + printed(high, 15), value);
  }
}

void checkPrevalence(double prevalence) { checkOpenFraction("prevalence", "The prevalence", prevalence); }

void checkThreshold(double threshold) { checkOpenFraction("threshold", "The risk threshold", threshold); }

void checkMaxFpr(double maxFpr) {
  if (maxFpr != 1) checkOpenFraction("maxFpr", "The highest false-positive rate, unless it is 1,", maxFpr);
}

void checkVarianceRatio(double varianceRatio, const char* parameter) {
  checkRange(parameter, "The variance ratio", varianceRatio, 0.01, 100);
}

std::vector<double> checkedAucLimits(double auc, std::optional<double> low, std::optional<double> high) {
  if (low) checkFraction("aucLow", "The lower limit", *low);
  if (high) checkFraction("aucHigh", "The upper limit", *high);
  if (low.has_value() != high.has_value()) {
    throw InputError(low ? "aucHigh" : "aucLow", "Give both limits of the interval, or neither.");
  }
  if (low && *low > auc) {
    throw InputError("aucLow", "The lower limit must be at most the AUC, " + printed(auc) + ".");
  }
  if (high && *high < auc) {
    throw InputError("aucHigh", "The upper limit must be at least the AUC, " + printed(auc) + ".");
  }
  return low && high ? std::vector{*low, *high} : std::vector<double>{};
}

void checkOneOf(const char* first, const std::optional<double>& firstValue, const char* second,
                const std::optional<double>& secondValue) {
  const std::string either = std::string("Give either ") + first + " or " + second;
  if (firstValue && secondValue) throw InputError(second, either + ", not both: each fixes the other.");
  if (!firstValue && !secondValue) throw InputError(first, either + ".");
}

}  // namespace aucalc
