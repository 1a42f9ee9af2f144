#include "aucalc/views/power.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/area_verdicts.hpp"
#include "aucalc/data/partial_bootstrap.hpp"
#include "aucalc/data/simulation.hpp"
#include "aucalc/sample_size.hpp"

namespace aucalc {
namespace {

constexpr std::size_t testCount = 3;
/// About a minute of one processor.
constexpr double mostEffort = 2e10;

void checkImperfectAuc(const char* parameter, const char* label, double auc) {
  checkAuc(parameter, label, auc);
  if (auc > 0.9999)
    throw InputError(
        parameter, std::string(label) + " must be at most 0.9999: a perfect marker has no sampling error to plan for.");
}

void check(const PowerQuery& query) {
  checkImperfectAuc("auc", "The AUC", query.auc);
  checkImperfectAuc("otherAuc", "The other AUC", query.otherAuc);
  checkVarianceRatio(query.varianceRatio);
  checkVarianceRatio(query.otherVarianceRatio, "otherVarianceRatio");
  checkRange("correlation", "The correlation", query.correlation, -0.999, 0.999);
  checkWhole("cases", "The number of cases", query.cases, 2, 1e6);
  checkWhole("controls", "The number of controls", query.controls, 2, 1e6);
  checkMaxFpr(query.maxFpr);
  checkRange("alpha", "The significance level", query.alpha, 1e-8, 0.5);
  checkWhole("runs", "The number of simulated studies", query.runs, 0, 100000);
  checkWhole("replicates", "The number of bootstrap replicates in each study", query.replicates, 20, 10000);
  checkResampling(query.replicates, query.seed);
  if (query.sizes.size() > 8) throw InputError("sizes", "Give at most eight further sizes.");
  for (const double size : query.sizes) checkRange("sizes", "Each multiple of the study's size", size, 0.01, 100);
  checkOpenFraction("power", "The power", query.power);
  if (query.power <= query.alpha) {
    throw InputError("power", "The power must be above the significance level, " + printed(query.alpha) +
                                  ", which a test reaches with no data at all.");
  }
  checkImperfectAuc("referenceAuc", "The reference AUC", query.referenceAuc);
  checkOpenFraction("width", "The width of an interval", query.width);
  checkOpenFraction("sensitivity", "Sensitivity", query.sensitivity);
  checkOpenFraction("specificity", "Specificity", query.specificity);
  if (query.prevalence) checkPrevalence(*query.prevalence);
  if (query.terms) checkWhole("terms", "The number of terms", *query.terms, 1, 10000);
  if (query.terms && !query.prevalence)
    throw InputError("prevalence",
                     "The size of a study that develops a model needs the prevalence, as well as the terms.");
}

std::vector<GroupSizes> studySizes(const PowerQuery& query) {
  std::vector<GroupSizes> sizes{{query.cases, query.controls}};
  for (const double multiple : query.sizes) {
    if (multiple != 1)
      sizes.push_back(
          {std::max(2.0, std::round(multiple * query.cases)), std::max(2.0, std::round(multiple * query.controls))});
  }
  return sizes;
}

double largestStudy(const PowerQuery& query) {
  double largest = 0;
  for (const auto [cases, controls] : studySizes(query)) largest = std::max(largest, cases + controls);
  return largest;
}

/// People drawn in one run, over all sizes and resamples.
double effortOf(const PowerQuery& query) {
  double effort = 0;
  for (const auto [cases, controls] : studySizes(query)) {
    if (query.runs > 0 && cases + controls > 5e6)
      throw InputError("sizes", "A simulated study can have at most 5 million people.");
    effort += (cases + controls + 30) * (query.replicates + 30);
  }
  if (query.runs > 0 && effort > mostEffort)
    throw InputError("replicates", "Even one study this large would take too long. Ask for fewer replicates or sizes.");
  if (effort * query.runs > mostEffort) {
    throw InputError("runs", "This simulation would take too long. For studies of these sizes, ask for at most " +
                                 printed(std::floor(mostEffort / effort)) + " of them, or 0 for the formulas alone.");
  }
  return effort;
}

SampleSizes sampleSizes(const PowerQuery& query, const RocModel& first, const RocModel& second) {
  const double ratio = query.controls / query.cases;
  const auto whole = [](double people) { return std::max(2.0, std::ceil(people * (1 - 1e-12))); };
  const auto withControls = [&](const auto& enough) -> std::optional<GroupSizes> {
    const std::optional<double> cases = fewest(enough);
    return cases ? std::optional(GroupSizes{*cases, whole(*cases * ratio)}) : std::nullopt;
  };
  SampleSizes sizes;
  sizes.paired = withControls([&](double cases) {
    return pairedPower(first, second, query.correlation, cases, ratio, query.alpha) >= query.power;
  });
  if (query.auc != query.referenceAuc) {
    sizes.reference = withControls([&](double cases) {
      return referencePower(first, query.referenceAuc, cases, ratio, query.alpha) >= query.power;
    });
  }
  sizes.aucWidth = withControls([&](double cases) { return aucWidth(first, cases, ratio) <= query.width; });
  sizes.sensitivityWidth =
      withControls([&](double cases) { return proportionWidth(query.sensitivity, cases) <= query.width; });
  if (const auto controls =
          fewest([&](double people) { return proportionWidth(query.specificity, people) <= query.width; })) {
    sizes.specificityWidth = GroupSizes{whole(*controls / ratio), *controls};
  }
  return sizes;
}

/// Where (shift - x) / spread is the same for both, if that is not out in a corner of the plot.
std::optional<double> crossingOf(const RocModel& first, const RocModel& second) {
  if (first.spread == second.spread) return std::nullopt;
  const Rates at =
      first.atCutoff((first.shift * second.spread - second.shift * first.spread) / (second.spread - first.spread));
  return at.sensitivity() > 0.01 && at.sensitivity() < 0.99 ? std::optional(at.falsePositive.value) : std::nullopt;
}

Truth truthOf(const PowerQuery& query) {
  if (query.auc != query.otherAuc) return Truth::unequalAucs;
  return query.varianceRatio == query.otherVarianceRatio ? Truth::sameCurve : Truth::equalAucs;
}

void addModelSizes(StudyPlan& plan, double auc, double prevalence, std::optional<double> terms) {
  const auto toDevelop = [&](double at) { return terms ? developmentSize(at, prevalence, *terms) : std::nullopt; };
  plan.coxSnell = coxSnell(auc, prevalence);
  plan.sampleSize.development = toDevelop(auc);
  plan.sampleSize.validation = validationSize(auc, prevalence);
  for (const double at : grid(0.55, 0.99, 44)) {
    if (const auto size = toDevelop(at)) plan.curves.development.add(at, size->people);
    if (const auto size = validationSize(at, prevalence)) plan.curves.validation.add(at, size->people);
  }
  if (!plan.sampleSize.validation || (terms && !plan.sampleSize.development))
    plan.notes.emplace_back(
        "A risk model this weak, or an outcome this rare, would take more than a thousand million people.");
}

StudyPlan studyPlan(const PowerQuery& query) {
  check(query);
  const RocModel first = RocModel::withAuc(Shape::binormal, query.auc, query.varianceRatio);
  const RocModel second = RocModel::withAuc(Shape::binormal, query.otherAuc, query.otherVarianceRatio);
  const double ratio = query.controls / query.cases;
  const auto powerWith = [&](double people) {
    return pairedPower(first, second, query.correlation, people / (1 + ratio), ratio, query.alpha);
  };
  const double largest = largestStudy(query);

  StudyPlan plan{
      .truth = truthOf(query),
      .formulaPower = powerWith(query.cases + query.controls),
      .formulaReferencePower = referencePower(first, query.referenceAuc, query.cases, ratio, query.alpha),
      .partialAuc = first.partialAuc(query.maxFpr),
      .otherPartialAuc = second.partialAuc(query.maxFpr),
      .crossing = crossingOf(first, second),
      .coxSnell = std::nullopt,
      .sampleSize = sampleSizes(query, first, second),
      .curves = {first.roc(), second.roc(), tabulate(grid(0, 1.25 * largest, 30), powerWith), largest, {}, {}},
      .notes = {}};
  const SampleSizes& sizes = plan.sampleSize;
  if (!sizes.paired)
    plan.notes.emplace_back(
        "No sample size gives the whole-AUC test that power, because the two AUCs are equal or all but equal.");
  if (!sizes.reference)
    plan.notes.emplace_back(
        "No sample size tells the first AUC from the reference, because the two are equal or all but equal.");
  if (!sizes.aucWidth || !sizes.sensitivityWidth || !sizes.specificityWidth) {
    plan.notes.emplace_back("An interval that narrow would take more than a thousand million people.");
  }
  const auto isSmall = [](const std::optional<GroupSizes>& size) {
    return size && std::min(size->cases, size->controls) < 30;
  };
  if (isSmall(sizes.paired) || isSmall(sizes.reference) || isSmall(sizes.aucWidth)) {
    plan.notes.emplace_back(
        "One of the sizes by formula has under 30 in a group. The formulas assume large samples, so simulate that "
        "size to check it.");
  }
  if (query.prevalence) addModelSizes(plan, query.auc, *query.prevalence, query.terms);
  if (query.runs == 0) plan.notes.emplace_back("With no simulated studies, only the formulas answer.");
  return plan;
}

/// The study's own size first.
std::vector<SimulatedPower> simulatedPower(const PowerQuery& query, const std::vector<double>& draws) {
  const std::vector<GroupSizes> sizes = studySizes(query);
  const Draws table(draws, testCount * sizes.size(), query.runs);
  std::vector<SimulatedPower> powers;
  for (const auto [cases, controls] : sizes) {
    const auto share = [&](std::size_t test) {
      const auto rejections =
          static_cast<double>(std::ranges::count(table.column(testCount * powers.size() + test), 1.0));
      return wilson(rejections, query.runs - rejections);
    };
    const Estimate whole = share(0);
    const Estimate partial = share(1);
    Verdict verdict = Verdict::unclear;
    if (whole.low > partial.high) verdict = Verdict::better;
    if (whole.high < partial.low) verdict = Verdict::worse;
    powers.push_back({cases, controls, whole, partial, share(2), verdict});
  }
  return powers;
}

}  // namespace

Effort powerEffort(const PowerQuery& query) {
  check(query);
  return {.cost = 4 * effortOf(query), .rows = largestStudy(query), .bytesPerRow = 100};
}

std::vector<double> powerDraws(const PowerQuery& query, const Batch& batch) {
  const PartialRange range{query.maxFpr, false};
  const std::vector<GroupSizes> sizes = studySizes(query);
  return drawBatch(batch, [&](Random& random, std::vector<double>& draws) {
    for (const auto [cases, controls] : sizes) {
      const Population population{{query.auc, query.otherAuc},
                                  {query.varianceRatio, query.otherVarianceRatio},
                                  query.correlation,
                                  cases,
                                  controls};
      auto [outcomes, markers] = drawSample(population, random);
      const RocPair pair = rankPair({std::move(outcomes), {}, {}, {}, {}}, markers[0], false, markers[1], false);
      const Batch bootstrap{static_cast<double>(random() >> 32U), 0, static_cast<std::uint32_t>(query.replicates)};
      const Estimate auc = delong(pair.first);
      const AucTest partial = partialTest(pair, range, partialDraws({&pair.first, &pair.second}, range, bootstrap));
      draws.push_back(rejects(delongTest(pair), query.alpha, pair) ? 1 : 0);
      draws.push_back(rejects(partial, query.alpha, pair, range) ? 1 : 0);
      // A study whose groups do not overlap has no interval, and leaves no doubt.
      draws.push_back(twoSidedP(auc.estimate - query.referenceAuc, auc.se.value_or(0)).value_or(0) < query.alpha ? 1
                                                                                                                 : 0);
    }
  });
}

PowerResult powerView(const PowerQuery& query, const std::optional<std::vector<double>>& draws) {
  PowerResult result{};
  result.formulas = studyPlan(query);
  if (!draws) return result;
  const std::vector<SimulatedPower> powers = simulatedPower(query, *draws);
  const SimulatedPower& own = powers.front();
  result.aucTest = own.aucTest;
  result.partialTest = own.partialTest;
  result.referenceTest = own.referenceTest;
  result.verdict = own.verdict;
  const auto people = [](const SimulatedPower& size) { return size.cases + size.controls; };
  for (const SimulatedPower& size : powers)
    result.bySize.insert(std::ranges::upper_bound(result.bySize, people(size), {}, people), size);
  return result;
}

}  // namespace aucalc
