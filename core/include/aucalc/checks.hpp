#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace aucalc {

/// Bad input. `parameter` is the culprit's public name, and the message says what is allowed.
struct InputError : std::invalid_argument {
  InputError(std::string culprit, const std::string& message)
      : std::invalid_argument(message), parameter(std::move(culprit)) {}
  std::string parameter;
};

/// A number as a message shows it.
std::string printed(double value, int digits = 6);

/// A name as a message shows it, cut to 60 letters.
std::string quoted(const std::string& name);

// Each check is written so that NaN fails it. `label` is the parameter's name in a sentence.

/// From 0.5 to 1.
void checkAuc(const char* parameter, const char* label, double value);
/// From 0 to 1.
void checkFraction(const char* parameter, const char* label, double value);
/// Above 0 and below 1.
void checkOpenFraction(const char* parameter, const char* label, double value);
/// At most six of them.
void checkOpenFractions(const char* parameter, const char* label, const std::vector<double>& values);
void checkRange(const char* parameter, const char* label, double value, double low, double high);
void checkWhole(const char* parameter, const char* label, double value, double low, double high);

void checkPrevalence(double prevalence);
void checkThreshold(double threshold);
void checkMaxFpr(double maxFpr);
void checkVarianceRatio(double varianceRatio, const char* parameter = "varianceRatio");

/// The `aucLow` and `aucHigh` parameters: both or neither, around the AUC.
std::vector<double> checkedAucLimits(double auc, std::optional<double> low, std::optional<double> high);

/// Exactly one of two parameters that say the same thing.
void checkOneOf(const char* first, const std::optional<double>& firstValue, const char* second,
                const std::optional<double>& secondValue);

}  // namespace aucalc
