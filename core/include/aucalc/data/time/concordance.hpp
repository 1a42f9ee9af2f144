#pragma once

#include "aucalc/data/influence.hpp"
#include "aucalc/data/time/followed_score.hpp"

/// Harrell's C over all follow-up: of the pairs in which one is seen to have the event first, the share in which that
/// one has the more suspicious score. Ties in score count a half. Someone with a competing event never has the event
/// (Wolbers et al. 2009).
namespace aucalc {

/// Of `rows`, which are in order of time, when each row counts `times`. Absent if no pair can be compared.
std::optional<double> concordance(const FollowUp& followUp, const FollowedScore& score, const RowList& rows,
                                  const Counts& times);

/// With its interval, by the infinitesimal jackknife, as in R's survival package.
std::optional<Estimate> concordanceInterval(const FollowUp& followUp, const FollowedScore& score, const RowList& rows,
                                            double quantile);

}  // namespace aucalc
