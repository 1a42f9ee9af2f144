#include "aucalc/data/influence.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/data/tails.hpp"
#include "aucalc/probability.hpp"
#include "aucalc/verdict.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;

/// From here on, normal intervals miss at most about 5.8% of the time.
constexpr double manyClusters = 40;
constexpr double fewestToResample = 10;

double peopleAt(const Sample& sample, const RowList& rows, RowList::Places places) {
  if (sample.counts.empty()) return places.end - places.begin;
  std::uint32_t people = 0;
  rows.forEach(places, [&](std::uint32_t, std::uint32_t row) { people += sample.counts[row]; });
  return people;
}

}  // namespace

Products::Products(const Sample& sample, Index figures)
    : sample_(&sample),
      totals_(ArrayXd::Zero(figures)),
      squares_(ArrayXd::Zero(figures)),
      byCluster_(Eigen::ArrayXXd::Zero(sample.clusterCount, figures)) {}

void Products::add(Index figure, const RowList& rows, RowList::Places places, const ArrayXd& values) {
  if (!sample_->isSimple() || !sample_->counts.empty())
    return add(figure, rows, places,
               [each = values.data()](std::uint32_t place, std::uint32_t) { return each[place]; });
  const auto own = values.segment(places.begin, places.end - places.begin);
  totals_[figure] += own.sum();
  squares_[figure] += own.square().sum();
}

void Products::count(Index figure, const RowList& rows, RowList::Places places) {
  add(figure, rows, places, [](std::uint32_t, std::uint32_t) { return 1.0; });
}

double Products::operator()(Index first, Index second) const {
  if (sample_->isClustered()) return (byCluster_.col(first) * byCluster_.col(second)).sum();
  return first == second ? squares_[first] : 0;
}

Tally Products::tally(double quantile) const {
  Tally::Vector totals{};
  Tally::Matrix products{};
  for (Index first = 0; first < totals_.size(); ++first) {
    totals[first] = totals_[first];
    for (Index second = 0; second <= first; ++second)
      products[first][second] = products[second][first] = (*this)(first, second);
  }
  return sample_->isSimple() ? Tally(totals) : Tally(totals, products, quantile);
}

Eigen::MatrixXd scoreProducts(const Sample& sample, const RowList& rows, const Eigen::MatrixXd& design,
                              const ArrayXd& scores) {
  const Index terms = design.cols();
  Eigen::MatrixXd byCluster = Eigen::MatrixXd::Zero(sample.clusterCount, terms);
  for (Index term = 0; sample.isClustered() && term < terms; ++term) {
    rows.forEach(rows.all(), [&](std::uint32_t place, std::uint32_t row) {
      byCluster(sample.clusters[row], term) += scores[place] * design(place, term);
    });
  }
  const Eigen::MatrixXd& units = sample.isClustered() ? byCluster : design;
  ArrayXd squares = ArrayXd::Ones(units.rows());
  const OrOnes counts(sample.counts);
  for (std::uint32_t place = 0; !sample.isClustered() && place < rows.size; ++place)
    squares[place] = scores[place] * scores[place] / counts[rows[place]];
  Eigen::MatrixXd products(terms, terms);
  for (Index first = 0; first < terms; ++first) {
    for (Index second = 0; second <= first; ++second) {
      products(first, second) = products(second, first) =
          (squares * units.col(first).array() * units.col(second).array()).sum();
    }
  }
  return products;
}

Size Size::of(const Sample& sample, const RowList& rows) {
  const double cases = peopleAt(sample, rows, rows.ofCases());
  const double controls = peopleAt(sample, rows, rows.ofControls());
  const auto simple = [](double people) { return GroupSize{.people = people, .units = people, .effective = people}; };
  Size size{simple(cases), simple(controls), simple(cases + controls), infinity, z95, significance / 2};
  if (sample.isSimple()) return size;

  Products masses(sample, 2);
  masses.count(0, rows, rows.ofCases());
  masses.count(1, rows, rows.ofControls());
  // Equal weights would otherwise give a whole number of units give or take rounding, on either side of a rule's limit.
  const auto kish = [](double total, double squares) { return std::round(total * total / squares * 1e6) / 1e6; };
  size.cases.effective = kish(masses.total(0), masses(0, 0));
  size.controls.effective = kish(masses.total(1), masses(1, 1));
  size.all.effective = kish(masses.total(0) + masses.total(1), masses(0, 0) + 2 * masses(0, 1) + masses(1, 1));
  if (!sample.isClustered()) return size;

  const auto ofCases = masses.byCluster().col(0);
  const auto ofControls = masses.byCluster().col(1);
  size.cases.units = static_cast<double>((ofCases > 0).count());
  size.controls.units = static_cast<double>((ofControls > 0).count());
  size.all.units = static_cast<double>((ofCases + ofControls > 0).count());
  if (size.all.effective >= manyClusters) return size;
  // Satterthwaite's, for clusters whose influences grow with what they weigh.
  const auto squares = (ofCases + ofControls).square();
  size.freedom = std::max(1.0, kish(squares.sum(), squares.square().sum()) - 1);
  size.quantile = studentQuantile(size.freedom);
  // The expanded percentile interval (Hesterberg 2015).
  size.bootstrapTail = normalCdf(-size.quantile * std::sqrt(1 + 1 / size.freedom));
  if (size.all.units < fewestToResample) size.bootstrapTail.reset();
  return size;
}

}  // namespace aucalc
