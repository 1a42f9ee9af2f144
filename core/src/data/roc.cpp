#include "aucalc/data/roc.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

/// Drawing a whole run of copies at once takes about as long as drawing this many people.
constexpr std::size_t shortestMeanRun = 32;

Counts runsOf(const Sample& sample, std::span<const Ranking> rankings, const Likeness& alike) {
  const std::size_t most = sample.peopleIn(0, sample.size()) / shortestMeanRun;
  if (sample.isClustered() || rankings.front().places.last() > most) return {};
  const OrOnes weights(sample.weights);
  Counts runs;
  const auto addRuns = [&](std::uint32_t first, const Counts& ends) {
    for (std::size_t step = 1; step < ends.size(); ++step) {
      for (std::uint32_t row = first + ends[step - 1], end = first + ends[step]; row < end && runs.size() <= most;) {
        runs.push_back(row);
        // Tied rows are in the order of their other values, so copies stand together.
        const auto isCopy = [&](std::uint32_t other) {
          return weights[other] == weights[row] && (!alike || alike(row, other));
        };
        const auto rest = std::views::iota(row + 1, end);
        row += 1 + (!rest.empty() && isCopy(row + 1) ? std::ranges::partition_point(rest, isCopy) - rest.begin() : 0);
      }
    }
  };
  for (const auto& [rows, places, values] : rankings) {
    addRuns(rows.first, places.whole().tp);
    addRuns(rows.first + rows.cases, places.whole().fp);
  }
  return runs.size() <= most ? runs : Counts{};
}

Roc rocOf(const std::shared_ptr<const Sample>& sample, Ranking& ranking) {
  return {sample, std::make_shared<const Ranking>(std::move(ranking))};
}

}  // namespace

Roc::Roc(std::shared_ptr<const Sample> sample, std::shared_ptr<const Ranking> ranking)
    : sample_(std::move(sample)), ranking_(std::move(ranking)), size_(Size::of(*sample_, ranking_->rows)) {
  const auto recounted = [&](const Counts& times, const std::vector<double>& weights) {
    return std::make_shared<const Staircase>(std::move(Recount(*ranking_)(times, weights)));
  };
  if (!sample_->counts.empty()) counted_ = recounted(sample_->counts, {});
  if (!sample_->weights.empty()) weighed_ = recounted(sample_->times(), sample_->weights);
}

Cells Roc::peopleAt(std::size_t step, std::size_t from) const {
  const auto [tp, fn, fp, tn] = people().cellsAt(step);
  const Cells before = people().cellsAt(from);
  return {.tp = tp - before.tp, .fn = fn + before.tp, .fp = fp - before.fp, .tn = tn + before.fp};
}

Tally Roc::tallyAt(std::size_t step, std::size_t from) const {
  if (sample_->isSimple()) {
    const auto [tp, fn, fp, tn] = peopleAt(step, from);
    return Tally({tp, fn, fp, tn});
  }
  const RowList& rows = ranking_->rows;
  const auto& [tp, fp] = ranking_->places.whole();
  const std::array<std::uint32_t, 7> edges{
      0, tp[from], tp[step], rows.cases, rows.cases + fp[from], rows.cases + fp[step], rows.size};
  constexpr std::array cellOf{1, 0, 1, 3, 2, 3};
  Products cells(*sample_, 4);
  for (std::size_t i = 0; i < cellOf.size(); ++i) cells.count(cellOf[i], rows, {edges[i], edges[i + 1]});
  return cells.tally(size_.quantile);
}

std::shared_ptr<const Sample> sampleInOrder(const GivenRows& rows, std::span<Ranking> rankings, const Likeness& alike) {
  Counts order;
  Counts strata;
  for (Ranking& ranking : rankings) {
    RowList& list = ranking.rows;
    if (order.empty()) order.swap(list.listed);
    order.insert(order.end(), list.listed.begin(), list.listed.end());
    list.listed = Counts();
    list.first = strata.empty() ? 0 : strata.back();
    strata.insert(strata.end(), {list.first + list.cases, list.first + list.size});
  }
  Sample sample = Sample::of(rows, order, std::move(strata));
  sample.runs = runsOf(sample, rankings, alike);
  return std::make_shared<const Sample>(std::move(sample));
}

Roc rankMarker(const GivenRows& rows, std::span<const double> scores, RankOptions options) {
  options.listsRows = !rows.isPlain();
  Ranking ranking = rank(rows.outcomes, scores, options);
  breakTies(ranking, rows.weights);
  return rocOf(sampleInOrder(rows, {&ranking, 1}), ranking);
}

RocPair rankPair(const GivenRows& rows, std::span<const double> first, bool firstLower, std::span<const double> second,
                 bool secondLower) {
  if (first.size() != second.size()) throw InputError("other", "The two markers must be equally long.");
  Ranking bySecond = rank(rows.outcomes, second, {.lowerIsPositive = secondLower, .listsRows = true});
  breakTies(bySecond, rows.weights);
  // Ranked again from that order, rows that tie on the first marker fall in the order of the second.
  const Counts& given = bySecond.rows.listed;
  Ranking byFirst =
      rank(rows.outcomes, first, {.lowerIsPositive = firstLower, .listsRows = true, .among = &bySecond.rows});
  const Counts links = std::move(byFirst.rows.listed);
  byFirst.rows.listed = rows.isPlain() ? Counts() : reordered(given, links);
  const auto sample = sampleInOrder(rows, {&byFirst, 1}, [&](std::uint32_t row, std::uint32_t other) {
    return second[given[links[row]]] == second[given[links[other]]];
  });
  for (std::uint32_t row = 0; row < links.size(); ++row) bySecond.rows.listed[links[row]] = row;
  return {rocOf(sample, byFirst), rocOf(sample, bySecond), true};
}

RocPair rankGroups(const GivenRows& rows, std::span<const double> scores, bool lowerIsPositive,
                   const std::array<RowList, 2>& members) {
  std::array<Ranking, 2> rankings;
  for (std::size_t group = 0; group < 2; ++group) {
    Ranking& ranking = rankings[group] =
        rank(rows.outcomes, scores,
             {.lowerIsPositive = lowerIsPositive, .listsRows = !rows.isPlain(), .among = &members[group]});
    for (std::uint32_t& place : ranking.rows.listed) place = members[group][place];
    breakTies(ranking, rows.weights);
  }
  const auto sample = sampleInOrder(rows, rankings);
  return {rocOf(sample, rankings[0]), rocOf(sample, rankings[1]), false};
}

}  // namespace aucalc
