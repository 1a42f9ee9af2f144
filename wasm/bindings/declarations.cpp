// Prints the TypeScript types of the functions that module.cpp registers.
#include <cstdio>
#include <string_view>

#include "functions.hpp"
#include "shapes.hpp"

namespace aucalc::bindings {
namespace {

/// A struct's own name, without its namespace or enclosing class.
template <class T>
std::string structName() {
  const std::string_view signature = __PRETTY_FUNCTION__;  // ends in "[T = aucalc::Name]"
  const std::size_t start = signature.rfind(':') + 1;
  return std::string(signature.substr(start, signature.size() - start - 1));
}

/// A type's name in TypeScript. A struct is declared when it is first met.
template <class T>
std::string typeName() {  // NOLINT(misc-no-recursion): over the nesting of types
  if constexpr (Scalar<T>) {
    if constexpr (std::is_same_v<T, bool>) return "boolean";
    return std::is_arithmetic_v<T> ? "number" : "string";
  } else if constexpr (Named<T>) {
    std::string names;
    for (const char* name : namesOf(T{})) names += std::string(" | \"") + name + "\"";
    return "(" + names + ")";
  } else if constexpr (Optional<T>) {
    return "(" + typeName<typename T::value_type>() + " | undefined)";
  } else if constexpr (Numbers<T>) {
    using Number = T::value_type;
    return (std::is_floating_point_v<Number> ? "Float" : "Uint") + std::to_string(8 * sizeof(Number)) + "Array";
  } else if constexpr (List<T>) {
    return typeName<typename T::value_type>() + "[]";
  } else {
    static bool declared = false;
    if (!std::exchange(declared, true)) {
      std::string fields;
      std::string parts;
      T blank{};
      forEachField(blank, [&]<class Field>(const char* name, Field&) {
        if constexpr (Flattened<Field>) {
          parts += typeName<typename Field::Fields>() + " & ";
        } else {
          fields += std::string("  ") + name + ": " + typeName<Field>() + ";\n";
        }
      });
      std::printf("export type %s = %s{\n%s};\n\n", structName<T>().c_str(), parts.c_str(), fields.c_str());
    }
    return structName<T>();
  }
}

}  // namespace
}  // namespace aucalc::bindings

int main() {  // NOLINT(bugprone-exception-escape): an exception should fail the build
  using aucalc::bindings::typeName;
  std::string functions;
  aucalc::bindings::forEachFunction([&]<class Result, class... Arguments>(const char* name, Result (*)(Arguments...)) {
    std::string parameters;
    int place = 0;
    ((parameters += "_" + std::to_string(place++) + ": " + typeName<std::decay_t<Arguments>>() + ", "), ...);
    functions += std::string("  ") + name + "(" + parameters + "): " + typeName<Result>() + ";\n";
  });
  std::printf("export interface Functions {\n%s}\n", functions.c_str());
}
