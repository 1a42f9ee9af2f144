#pragma once

#include "aucalc/probability.hpp"

/// Areas under the ROC curve whose diagnostic odds ratio is the same at every cut-off.
namespace aucalc::constant_dor {

/// Parodi eq. 8.
Share auc(double logDor);

/// AUC - 1/2 with all its digits, for `logDor` from -2 to 2.
double excess(double logDor);

/// The inverse of `auc`.
double logDor(double area);

/// The area over false-positive rates from 0 to `maxFpr`. Parodi eq. 9.
double partialAuc(double logDor, double maxFpr);

}  // namespace aucalc::constant_dor
