#pragma once

namespace aucalc {

/// The chance that a chi-square variable exceeds `statistic`.
double chiSquareTail(double statistic, int degreesOfFreedom);

/// The chance that Student's t lies further from zero than `statistic`.
double studentTails(double statistic, double degreesOfFreedom);

}  // namespace aucalc
