#pragma once

#include <vector>

namespace aucalc {

/// Numbers that callers see as an ordinary array, where a vector of them would be a typed one.
template <class T>
struct PlainList : std::vector<T> {
  using std::vector<T>::vector;
};

}  // namespace aucalc
