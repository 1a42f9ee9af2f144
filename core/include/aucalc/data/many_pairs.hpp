#pragma once

#include <span>
#include <vector>

#include "aucalc/data/area_verdicts.hpp"

/// Tests of many pairs of AUCs at once.
namespace aucalc {

/// DeLong's tests among curves of the same rows. Each curve's influences are found once, for all its pairs.
class PairedTests {
 public:
  /// They must outlive it.
  explicit PairedTests(std::span<const Roc> curves);

  [[nodiscard]] AucTest operator()(std::size_t first, std::size_t second) const;

 private:
  std::span<const Roc> curves_;
  std::vector<double> aucs_;
  /// In the order of the first curve's ranking.
  std::vector<Eigen::ArrayXd> influences_;
};

/// `judge` for one of this many tests. The strictest is read further out in the tail, where the normal test needs a
/// larger sample to hold its level. The verdict is not yet adjusted.
Judgement judgeAmong(const AucTest& test, const RocPair& pair, double tests);

/// Holm's (1979) adjusted p-values. One that is absent is no test, as in R's p.adjust.
std::vector<std::optional<double>> holm(const std::vector<std::optional<double>>& pValues);

}  // namespace aucalc
