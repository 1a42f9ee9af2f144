#pragma once

#include <Eigen/Core>
#include <optional>
#include <span>
#include <vector>

#include "aucalc/data/sample.hpp"
#include "aucalc/tally.hpp"

/// Every variance by formula: sum the rows' influences within each independent unit, then add their squares.
/// A unit is a cluster, or else a person.
namespace aucalc {

/// The sums of squares and products of a few figures' influences, where each row bears on one figure.
class Products {
 public:
  Products(const Sample& sample, Eigen::Index figures);

  /// Each person in these places has the influence `valueOf(place, row)`, by their weight.
  template <class ValueOf>
  void add(Eigen::Index figure, const RowList& rows, RowList::Places places, const ValueOf& valueOf) {
    const OrOnes counts(sample_->counts);
    const OrOnes weights(sample_->weights);
    double total = 0;
    double squares = 0;
    if (sample_->isClustered()) {
      rows.forEach(
          places, [&, sums = byCluster_.col(figure).data(), of = sample_->clusters.data()](auto place, auto row) {
            const double influence = static_cast<std::int32_t>(counts[row]) * weights[row] * valueOf(place, row);
            sums[of[row]] += influence;
            total += influence;
          });
    } else {
      rows.forEach(places, [&](std::uint32_t place, std::uint32_t row) {
        const double influence = weights[row] * valueOf(place, row);
        const double together = static_cast<std::int32_t>(counts[row]) * influence;
        total += together;
        squares += together * influence;
      });
    }
    totals_[figure] += total;
    squares_[figure] += squares;
  }
  /// The same, with an influence for each place.
  void add(Eigen::Index figure, const RowList& rows, RowList::Places places, const Eigen::ArrayXd& values);
  /// For a simple sample, and for the squares alone: each person that a running total takes in has `valueAt(step)`.
  template <class ValueAt>
  void addSteps(Eigen::Index figure, const Counts& people, const ValueAt& valueAt) {
    double squares = 0;
    for (std::size_t step = 1; step < people.size(); ++step)
      squares += static_cast<std::int32_t>(people[step] - people[step - 1]) * valueAt(step) * valueAt(step);
    squares_[figure] += squares;
  }
  /// With an influence of 1, so that the figure is what those people weigh.
  void count(Eigen::Index figure, const RowList& rows, RowList::Places places);

  [[nodiscard]] double total(Eigen::Index figure) const { return totals_[figure]; }
  [[nodiscard]] double operator()(Eigen::Index first, Eigen::Index second) const;
  /// A row for each cluster, and a column for each figure.
  [[nodiscard]] const Eigen::ArrayXXd& byCluster() const { return byCluster_; }
  /// The figures as the cells of a table.
  [[nodiscard]] Tally tally(double quantile) const;

 private:
  const Sample* sample_;
  Eigen::ArrayXd totals_;
  Eigen::ArrayXd squares_;
  Eigen::ArrayXXd byCluster_;
};

/// The same sums for a regression on some rows, where all the people of one together have the influence `scores` times
/// its terms.
Eigen::MatrixXd scoreProducts(const Sample& sample, const RowList& rows, const Eigen::MatrixXd& design,
                              const Eigen::ArrayXd& scores);

struct GroupSize {
  double people;
  double units;
  /// How many units of equal weight would say as much, at the least (Kish 1965).
  double effective;

  /// What makes a sum of squares about a mean unbiased.
  [[nodiscard]] double bessel() const { return units / (units - 1); }
};

/// How much some rows of a sample can say.
struct Size {
  GroupSize cases;
  GroupSize controls;
  GroupSize all;
  /// Of Student's t, which takes the normal's place where there are under 40 effective clusters. Otherwise infinite.
  double freedom;
  /// How many standard errors a 95% interval reaches.
  double quantile;
  /// The share of resamples to leave beyond each limit. With under ten clusters, none gives a fair interval.
  std::optional<double> bootstrapTail;

  static Size of(const Sample& sample, const RowList& rows);
};

}  // namespace aucalc
