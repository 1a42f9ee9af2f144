// A view's query struct is the one declaration of its parameters. The build writes the library's types, checks of type
// and defaults from it: a field with an initialiser has that default, an optional may be left out, and any other is
// required. Its doc comments are those that callers see.
#pragma once

namespace aucalc {

/// As a query's `static constexpr` member `standIn`: when `given` is given, `parameter` takes no default.
struct StandIn {
  const char* given;
  const char* parameter;
};

/// Defaults that several views share.
inline constexpr double usualPrevalence = 0.1;
inline constexpr double usualThreshold = 0.2;
inline constexpr double usualMaxFpr = 0.2;

}  // namespace aucalc
