#pragma once

#include <Eigen/Core>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/models/family.hpp"
#include "aucalc/models/terms.hpp"

namespace aucalc {

/// What models are fitted to.
struct Observations {
  const Family& family;
  const Sample& sample;
  /// Empty in follow-up.
  const Outcomes& outcomes;
  const std::vector<CodedTerm>& terms;
};

/// One model's terms after a column of ones, each less a typical value and over its reach from that, so that any
/// units fit alike.
struct Design {
  Eigen::MatrixXd matrix;
  Eigen::VectorXd centres;
  Eigen::VectorXd scales;

  static Design of(const Observations& data, const Counts& terms);
};

/// Why a model has no fit, to follow its name.
std::string diagnosis(const Observations& data, const Counts& terms, const Design& design, const RegressionFit& fit);

}  // namespace aucalc
