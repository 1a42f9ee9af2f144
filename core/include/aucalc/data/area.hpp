#pragma once

#include <optional>
#include <string>

#include "aucalc/data/ranking.hpp"
#include "aucalc/estimate.hpp"

namespace aucalc {

/// The share of case-control pairs in which the case ranks higher, with ties counting half.
double empiricalAuc(const Staircase& stairs);

/// The AUC with the interval of DeLong, DeLong and Clarke-Pearson (1988), cut to [0, 1].
/// Where the variance is zero, or a group has one member, there is no interval.
Estimate delong(const Staircase& stairs);

/// The reason for that, as the end of a sentence.
std::string whyNoVariance(const Staircase& stairs);

/// An area's standard error, applied to the logit of its share of `most`. Near either bound, this interval holds its
/// level where the plain one does not. At a bound there is no logit, and the area's own interval stays.
Estimate logitInterval(const Estimate& area, double most = 1);

struct AucTest {
  Estimate difference;
  std::optional<double> p;
};

/// DeLong's test for two markers in the same people.
AucTest pairedTest(const RankedPair& pair);

/// For two separate samples. As in pROC, the statistic follows Student's t with Welch's degrees of freedom.
AucTest independentTest(const Staircase& first, const Staircase& second);

/// A two-sided test of difference / se. With no spread, only a difference of zero has a p-value, which is 1.
std::optional<double> normalTest(double difference, double se);

/// The same test with its interval, which is cut at `most` either way. A standard error of zero gives no interval.
AucTest zTest(double difference, double se, double most = 1);

/// With Student's t, for a standard error above zero.
AucTest studentTest(double difference, double se, double degreesOfFreedom, double most = 1);

/// The part of the ROC plot that a partial AUC covers: false-positive rates up to `width`, or else sensitivities
/// from 1 - `width` up.
struct PartialRange {
  double width;
  bool overSensitivity;

  /// Reads the `maxFpr` and `minSensitivity` parameters, of which exactly one must be given.
  static PartialRange of(std::optional<double> maxFpr, std::optional<double> minSensitivity);
};

inline constexpr PartialRange wholeRange{.width = 1, .overSensitivity = false};

/// The raw area under the straight lines that join the steps.
double partialAuc(const Staircase& stairs, PartialRange range);

/// The height of those lines at this false-positive rate; at a vertical part, its top.
double sensitivityAt(const Staircase& stairs, double falsePositiveRate);

}  // namespace aucalc
