#pragma once

namespace aucalc {

/// The chance that a chi-square variable exceeds `statistic`.
double chiSquareTail(double statistic, int degreesOfFreedom);

/// The chance that Fisher's F does.
double fisherTail(double statistic, double numeratorFreedom, double denominatorFreedom);

/// The chance that Student's t lies further from zero than `statistic`. With infinite freedom, it is normal.
double studentTails(double statistic, double degreesOfFreedom);

/// The statistic at which that chance is 5%, for at least one degree of freedom.
double studentQuantile(double degreesOfFreedom);

}  // namespace aucalc
