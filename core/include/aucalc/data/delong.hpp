#pragma once

#include <optional>
#include <string>

#include "aucalc/data/roc.hpp"
#include "aucalc/estimate.hpp"

/// The errors of AUCs: DeLong, DeLong and Clarke-Pearson's (1988), which for clusters are Obuchowski's (1997).
namespace aucalc {

/// The AUC with its interval, cut to [0, 1]. Where the variance is zero or unknown, there is no interval.
Estimate delong(const Roc& roc);

/// The reason for that, as the end of a sentence.
std::string whyNoVariance(const Roc& roc);

/// An area's standard error, applied to the logit of its share of `most`. Near either bound, this interval holds its
/// level where the plain one does not. At a bound there is no logit, and the area's own interval stays.
Estimate logitInterval(const Estimate& area, const Size& size, double most = 1);

struct AucTest {
  Estimate difference;
  std::optional<double> p;
};

/// First minus second. For two groups, as in pROC, the statistic follows Student's t with Welch's degrees of freedom.
AucTest delongTest(const RocPair& pair);

/// A two-sided test of difference / se. With no spread, only a difference of zero has a p-value, which is 1.
std::optional<double> twoSidedP(double difference, double se, double degreesOfFreedom = infinity);

/// The same test with its interval, which is cut at `most` either way. A standard error of zero gives no interval.
AucTest differenceTest(double difference, double se, double degreesOfFreedom, double most = 1);

/// The degrees of freedom that their clusters leave a pair of curves.
double freedomOf(const RocPair& pair);

}  // namespace aucalc
