// Registers a core function, and every type in its signature, with Embind. Structs become value objects whose fields
// keep their C++ names, and arrays are copied, so JavaScript never holds anything that needs deleting.
#pragma once

#include <emscripten/bind.h>

#include <boost/pfr.hpp>
#include <cstdint>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "aucalc/checks.hpp"

namespace aucalc::bindings {

template <class T>
inline constexpr const char* typedArrayName = nullptr;
template <>
inline constexpr const char* typedArrayName<double> = "Float64Array";
template <>
inline constexpr const char* typedArrayName<std::uint8_t> = "Uint8Array";
template <>
inline constexpr const char* typedArrayName<std::uint32_t> = "Uint32Array";

}  // namespace aucalc::bindings

namespace emscripten::internal {

/// Vectors of numbers cross as typed arrays, and other vectors as plain arrays.
template <class T>
struct BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<T>& items, rvp::default_tag tag) {
    if constexpr (std::is_arithmetic_v<T>) {
      // A view of wasm memory goes empty when the memory grows, so it is copied at once.
      return BindingType<val>::toWireType(val(typed_memory_view(items.size(), items.data())).call<val>("slice"), tag);
    } else {
      val array = val::array();
      for (const T& item : items) array.call<void>("push", val(item));
      return BindingType<val>::toWireType(std::move(array), tag);
    }
  }

  static std::vector<T> fromWireType(WireType wire) {
    const val array = BindingType<val>::fromWireType(wire);
    if constexpr (std::is_arithmetic_v<T>) {
      return convertJSArrayToNumberVector<T>(array);
    } else {
      return vecFromJSArray<T>(array);
    }
  }
};

}  // namespace emscripten::internal

namespace aucalc::bindings {

/// A result or the reason for none. An exception that crossed into JavaScript would lose its message and leak.
template <class T>
struct Answer {
  std::optional<T> value;
  std::string parameter;
  std::string message;
};

/// Makes a type known to Embind, once, and returns its name in TypeScript.
template <class T>
const std::string& declare();

template <class T>
std::string describe(const std::vector<T>*) {
  std::string name;
  if constexpr (std::is_arithmetic_v<T>) {
    name = typedArrayName<T>;
  } else {
    name = declare<T>() + "[]";
  }
  emscripten::register_type<std::vector<T>>(name.c_str());
  return name;
}

template <class T>
std::string describe(const std::optional<T>*) {
  const std::string& inner = declare<T>();
  emscripten::register_optional<T>();
  return "(" + inner + " | undefined)";
}

/// A struct's own name, without its namespace or enclosing class.
template <class T>
constexpr std::string_view structName() {
  const std::string_view signature = __PRETTY_FUNCTION__;  // ends in "[T = aucalc::Name]"
  const std::size_t start = signature.rfind(':') + 1;
  return signature.substr(start, signature.size() - start - 1);
}

template <class T, std::size_t Index>
void addField(emscripten::value_object<T>& object) {
  using Field = boost::pfr::tuple_element_t<Index, T>;
  declare<Field>();
  // PFR ends each name with a null, and keeps it for the life of the program.
  object.field(
      boost::pfr::get_name<Index, T>().data(),  // NOLINT(bugprone-suspicious-stringview-data-usage)
      +[](const T& from) -> const Field& { return boost::pfr::get<Index>(from); },
      +[](T& to, Field value) { boost::pfr::get<Index>(to) = std::move(value); });
}

template <class T>
std::string describeStruct(std::string name) {
  emscripten::value_object<T> object(name.c_str());
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (addField<T, Index>(object), ...);
  }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
  return name;
}

template <class T>
std::string describe(const T*) {
  if constexpr (std::is_arithmetic_v<T>) {
    return std::is_same_v<T, bool> ? "boolean" : "number";
  } else if constexpr (std::is_same_v<T, std::string>) {
    return "string";
  } else {
    constexpr std::string_view name = structName<T>();
    return describeStruct<T>(std::string(name));
  }
}

template <class T>
std::string describe(const Answer<T>*) {
  std::string name = "AnswerOf";
  for (const char letter : declare<T>()) name += letter == '[' || letter == ']' ? '_' : letter;
  return describeStruct<Answer<T>>(name);
}

template <class T>
const std::string& declare() {
  static const std::string name = describe(static_cast<const T*>(nullptr));
  return name;
}

template <auto Function, class Result, class... Arguments>
void exposeAs(const char* name, Result (*)(Arguments...)) {
  (declare<std::decay_t<Arguments>>(), ...);
  declare<Answer<Result>>();
  emscripten::function(
      name, +[](Arguments... arguments) -> Answer<Result> {
        try {
          return {Function(std::forward<Arguments>(arguments)...), "", ""};
        } catch (const InputError& error) {
          return {std::nullopt, error.parameter, error.what()};
        } catch (const std::bad_alloc&) {
          return {std::nullopt, "data", "There is not enough memory for this. Use fewer rows or columns."};
        }
      });
}

template <auto Function>
void expose(const char* name) {
  exposeAs<Function>(name, Function);
}

}  // namespace aucalc::bindings
