#pragma once

#include <utility>

namespace aucalc {

/// As a struct's field, it shows callers the fields of `T` as that struct's own. A base class would hide them all from
/// reflection.
template <class T>
struct Flat : T {
  using Fields = T;

  Flat() = default;
  Flat(T fields) : T(std::move(fields)) {}
};

template <class T>
concept Flattened = requires { typename T::Fields; };

}  // namespace aucalc
