// The kinds of type that cross into JavaScript. Anything else is a struct, and crosses field by field.
#pragma once

#include <boost/pfr.hpp>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "aucalc/flat.hpp"

namespace aucalc::bindings {

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_same_v<T, std::string>;

/// These cross as the text that `namesOf` gives each value.
template <class T>
concept Named = std::is_enum_v<T>;

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T>
concept List = std::is_base_of_v<std::vector<typename T::value_type>, T>;

/// These cross as typed arrays.
template <class T>
concept Numbers =
    std::is_same_v<T, std::vector<typename T::value_type>> && std::is_arithmetic_v<typename T::value_type>;

/// As an argument, this is made from its `Source`, which is what crosses. That may take a sort or a fit.
template <class T>
concept Prepared = requires { typename T::Source; };

/// Calls `visit(name, field)` for each field of a struct.
template <class T, class Visitor>
[[gnu::always_inline]] inline void forEachField(T& record, const Visitor& visit) {
  using Plain = std::remove_const_t<T>;
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): PFR ends each name with a null.
    (visit(std::integral_constant<const char*, boost::pfr::get_name<Index, Plain>().data()>::value,
           boost::pfr::get<Index>(record)),
     ...);
  }(std::make_index_sequence<boost::pfr::tuple_size_v<Plain>>());
}

}  // namespace aucalc::bindings
