#include "aucalc/data/delong.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "aucalc/data/area.hpp"
#include "aucalc/data/many_pairs.hpp"
#include "aucalc/data/tails.hpp"

namespace aucalc {
namespace {

/// Sums of weights leave noise of about 1e-16. One pair out of order among five million rows gives 2e-13.
constexpr double leastError = 1e-14;

/// Calls `visit(ofCases, influenceAt)` for each group. A person's influence is (V - AUC) / W: the share of the other
/// group that their step is on the right side of, less the mean of that, over what their own group weighs.
template <class Visit>
void forEachGroup(const Roc& roc, double auc, const Visit& visit) {
  roc.stairs().read([&](const auto& tp, const auto& fp) {
    const auto line = [](const auto* others, double base, double slope) {
      return [=](std::size_t step) { return base + slope * (others[step] + others[step - 1]); };
    };
    const double perPair = 0.5 / tp.back() / fp.back();
    visit(true, line(fp.data(), (1 - auc) / tp.back(), -perPair));
    visit(false, line(tp.data(), -auc / fp.back(), perPair));
  });
}

/// For each place of the ranking.
Eigen::ArrayXd influences(const Roc& roc, double auc) {
  const RowList& rows = roc.ranking().rows;
  Eigen::ArrayXd values(rows.size + 1);
  values[rows.size] = 0;
  forEachGroup(roc, auc, [&](bool ofCases, const auto& influenceAt) {
    const Counts& ends = ofCases ? roc.ranking().places.whole().tp : roc.ranking().places.whole().fp;
    double* const group = values.data() + (ofCases ? 0 : rows.cases);
    // A step with no row of this group writes too, and the next step with one overwrites it.
    for (std::size_t step = 1; step < ends.size(); ++step) {
      const double value = group[ends[step - 1]] = influenceAt(step);
      for (std::uint32_t place = ends[step - 1] + 1; place < ends[step]; ++place) group[place] = value;
    }
  });
  return values;
}

/// The variance of a sum of influences, which come a curve at a time.
class Variance {
 public:
  /// `units` counts the clusters of all the curves.
  Variance(const Sample& sample, int curves, double units)
      : products_(sample, 2 * Eigen::Index{curves}), units_(units) {}

  void add(const Roc& roc, const Eigen::ArrayXd& byPlace) {
    const RowList& rows = roc.ranking().rows;
    products_.add(std::ssize(groups_), rows, rows.ofCases(), byPlace);
    products_.add(std::ssize(groups_) + 1, rows, rows.ofControls(), byPlace);
    groups_.insert(groups_.end(), {roc.size().cases, roc.size().controls});
  }

  /// A curve's own influences, by `sign`. In a simple sample, those who tie are alike, and the steps are enough.
  void add(const Roc& roc, double auc, double sign) {
    if (!roc.sample().isSimple()) return add(roc, sign * influences(roc, auc));
    forEachGroup(roc, auc, [&](bool ofCases, const auto& influenceAt) {
      const WholeSteps& people = roc.people().whole();
      products_.addSteps(std::ssize(groups_), ofCases ? people.tp : people.fp, influenceAt);
      groups_.push_back(ofCases ? roc.size().cases : roc.size().controls);
    });
  }

  /// Zero where it is unknown. Each group is centred on its own mean, and clusters tie the groups together.
  [[nodiscard]] double error() const {
    double variance = 0;
    for (Eigen::Index first = 0; first < std::ssize(groups_); ++first) {
      if (groups_[first].units < 2) return 0;
      variance += groups_[first].bessel() * products_(first, first);
      for (Eigen::Index second = 0; second < first; ++second)
        variance += 2 * units_ / (units_ - 1) * products_(first, second);
    }
    return variance > leastError * leastError ? std::sqrt(variance) : 0;
  }

 private:
  Products products_;
  std::vector<GroupSize> groups_;
  double units_;
};

Estimate cutInterval(double estimate, double se, double least, double most, double quantile) {
  if (!(se > 0)) return {estimate};
  // A partial area can pass its bound by rounding.
  return enclosing({estimate, std::max(least, estimate - quantile * se), std::min(most, estimate + quantile * se), se});
}

double pairedError(const RocPair& pair, double firstAuc, double secondAuc) {
  Eigen::ArrayXd byRow = influences(pair.first, firstAuc);
  if (const RowList& listing = pair.first.ranking().rows; !listing.listed.empty()) {
    const Eigen::ArrayXd byPlace = std::exchange(byRow, Eigen::ArrayXd(pair.first.sample().size()));
    listing.forEach(listing.all(), [&](std::uint32_t place, std::uint32_t row) { byRow[row] = byPlace[place]; });
  }
  const RowList& rows = pair.second.ranking().rows;
  Eigen::ArrayXd differences = influences(pair.second, secondAuc);
  rows.forEach(rows.all(), [first = byRow.data(), each = differences.data()](std::uint32_t place, std::uint32_t row) {
    each[place] = first[row] - each[place];
  });
  Variance variance(pair.first.sample(), 1, pair.first.size().all.units);
  variance.add(pair.second, differences);
  return variance.error();
}

/// With no spread, AUCs that only rounding parts are equal.
AucTest testOfAucs(double first, double second, double se, double freedom) {
  return differenceTest(se == 0 && std::abs(first - second) < roundingSlack ? 0 : first - second, se, freedom);
}

double welchFreedom(const RocPair& pair) {
  double variance = 0;
  double uncertainty = 0;
  for (const Roc* roc : {&pair.first, &pair.second}) {
    const double part = std::pow(delong(*roc).se.value_or(0), 2);
    variance += part;
    uncertainty += part * part / std::max(1.0, roc->size().all.effective - 1);
  }
  return uncertainty > 0 ? variance * variance / uncertainty : infinity;
}

}  // namespace

Estimate delong(const Roc& roc) {
  const double auc = empiricalAuc(roc.stairs());
  Variance variance(roc.sample(), 1, roc.size().all.units);
  variance.add(roc, auc, 1);
  return cutInterval(auc, variance.error(), 0, 1, roc.size().quantile);
}

std::string whyNoVariance(const Roc& roc) {
  const bool clustered = roc.sample().isClustered();
  if (std::min(roc.size().cases.units, roc.size().controls.units) < 2)
    return clustered ? "a group lies in only one cluster." : "a group has only one member.";
  if (roc.stairs().last() == 1) return "everyone has the same value.";
  const double auc = empiricalAuc(roc.stairs());
  return std::string(auc > 0 && auc < 1 ? "the clusters do not differ" : "the groups do not overlap") +
         ", so its variance is estimated as zero.";
}

Estimate logitInterval(const Estimate& area, const Size& size, double most) {
  const double share = area.estimate / most;
  if (!area.se || !(share > 0 && share < 1)) return area;
  Estimate result = transformed(normalInterval(logit(share), *area.se / most / (share * (1 - share)), size.quantile),
                                [&](double x) { return most * expit(x); });
  result.estimate = area.estimate;
  return enclosing(result);
}

std::optional<double> twoSidedP(double difference, double se, double degreesOfFreedom) {
  if (se > 0) return studentTails(difference / se, degreesOfFreedom);
  return difference == 0 ? std::optional(1.0) : std::nullopt;
}

AucTest differenceTest(double difference, double se, double degreesOfFreedom, double most) {
  return {cutInterval(difference, se, -most, most, studentQuantile(degreesOfFreedom)),
          twoSidedP(difference, se, degreesOfFreedom)};
}

double freedomOf(const RocPair& pair) { return std::min(pair.first.size().freedom, pair.second.size().freedom); }

AucTest delongTest(const RocPair& pair) {
  const double first = empiricalAuc(pair.first.stairs());
  const double second = empiricalAuc(pair.second.stairs());
  double se = 0;
  double freedom = freedomOf(pair);
  if (pair.paired) {
    se = pairedError(pair, first, second);
  } else {
    Variance variance(pair.first.sample(), 2, pair.first.sample().clusterCount);
    variance.add(pair.first, first, 1);
    variance.add(pair.second, second, -1);
    se = variance.error();
    freedom = std::min(freedom, welchFreedom(pair));
  }
  return testOfAucs(first, second, se, freedom);
}

PairedTests::PairedTests(std::span<const Roc> curves) : curves_(curves) {
  const RowList& order = curves.front().ranking().rows;
  Eigen::ArrayXd byRow(curves.front().sample().size());
  for (const Roc& roc : curves) {
    const double auc = aucs_.emplace_back(empiricalAuc(roc.stairs()));
    double* const each = influences_.emplace_back(influences(roc, auc)).data();
    double* const ofRow = byRow.data();
    roc.ranking().rows.forEach(order.all(), [=](std::uint32_t place, std::uint32_t row) { ofRow[row] = each[place]; });
    order.forEach(order.all(), [=](std::uint32_t place, std::uint32_t row) { each[place] = ofRow[row]; });
  }
}

AucTest PairedTests::operator()(std::size_t first, std::size_t second) const {
  const Roc& any = curves_.front();
  Variance variance(any.sample(), 1, any.size().all.units);
  variance.add(any, influences_[first] - influences_[second]);
  return testOfAucs(aucs_[first], aucs_[second], variance.error(), any.size().freedom);
}

}  // namespace aucalc
