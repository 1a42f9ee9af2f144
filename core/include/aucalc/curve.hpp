#pragma once

#include <vector>

namespace aucalc {

/// Points to draw.
struct Curve {
  std::vector<double> x;
  std::vector<double> y;

  void add(double atX, double atY) {
    x.push_back(atX);
    y.push_back(atY);
  }
};

/// `steps` + 1 evenly spaced values, with both ends exact.
inline std::vector<double> grid(double low, double high, int steps) {
  std::vector<double> values;
  values.reserve(steps + 1);
  for (int i = 0; i < steps; ++i) values.push_back(low + (high - low) * i / steps);
  values.push_back(high);
  return values;
}

template <class Function>
Curve tabulate(const std::vector<double>& xs, const Function& function) {
  Curve curve;
  for (const double x : xs) curve.add(x, function(x));
  return curve;
}

}  // namespace aucalc
