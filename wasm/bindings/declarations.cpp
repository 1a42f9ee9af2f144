// Describes all that module.cpp registers, as a line of JSON for each thing. scripts/build/declarations.ts writes the
// library's TypeScript from that.
#include <cstdio>
#include <string_view>

#include "aucalc/checks.hpp"
#include "functions.hpp"
#include "shapes.hpp"

namespace aucalc::bindings {
namespace {

using Texts = std::vector<std::string>;

std::string quote(const std::string& text) { return '"' + text + '"'; }

std::string joined(const Texts& items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : ",") + item;
  return text;
}

std::string array(const Texts& items) { return "[" + joined(items) + "]"; }

std::string object(const std::vector<std::pair<std::string, std::string>>& fields) {
  Texts items;
  for (const auto& [name, value] : fields) items.push_back(quote(name) + ":" + value);
  return "{" + joined(items) + "}";
}

void describe(const char* kind, const std::string& name, std::vector<std::pair<std::string, std::string>> fields) {
  fields.emplace_back("kind", quote(kind));
  fields.emplace_back("name", quote(name));
  std::puts(object(fields).c_str());
}

/// A type's own name, without its namespace or enclosing class.
template <class T>
std::string ownName() {
  const std::string_view signature = __PRETTY_FUNCTION__;  // ends in "[T = aucalc::Name]"
  const std::size_t start = signature.rfind(':') + 1;
  return std::string(signature.substr(start, signature.size() - start - 1));
}

template <Named T>
Texts optionsOf() {
  Texts options;
  for (const char* name : namesOf(T{})) options.push_back(std::string("'") + name + "'");
  return options;
}

// NOLINTBEGIN(misc-no-recursion): over the nesting of types.
template <class T>
std::string typeName();

template <class T>
void describeType() {
  if constexpr (Named<T>) {
    Texts options;
    for (const std::string& option : optionsOf<T>()) options.push_back(quote(option));
    describe("enum", ownName<T>(), {{"options", array(options)}});
  } else {
    Texts parts;
    std::vector<std::pair<std::string, std::string>> fields;
    T blank{};
    forEachField(blank, [&]<class Field>(const char* name, Field&) {
      if constexpr (Flattened<Field>) {
        parts.push_back(quote(typeName<typename Field::Fields>()));
      } else {
        fields.emplace_back(name, quote(typeName<Field>()));
      }
    });
    describe("struct", ownName<T>(), {{"parts", array(parts)}, {"fields", object(fields)}});
  }
}

/// A type's name in TypeScript. A struct or an enumeration is described when it is first met.
template <class T>
std::string typeName() {
  if constexpr (Scalar<T>) {
    if constexpr (std::is_same_v<T, bool>) return "boolean";
    return std::is_arithmetic_v<T> ? "number" : "string";
  } else if constexpr (Prepared<T>) {
    return typeName<typename T::Source>();
  } else if constexpr (Optional<T>) {
    return "(" + typeName<typename T::value_type>() + " | undefined)";
  } else if constexpr (Numbers<T>) {
    using Number = T::value_type;
    return (std::is_floating_point_v<Number> ? "Float" : "Uint") + std::to_string(8 * sizeof(Number)) + "Array";
  } else if constexpr (List<T>) {
    return typeName<typename T::value_type>() + "[]";
  } else {
    static bool described = false;
    if (!std::exchange(described, true)) describeType<T>();
    return ownName<T>();
  }
}

/// A parameter's reader in wasm/lib/schema.ts.
template <class T>
std::string readerOf() {
  if constexpr (Named<T>) {
    return "choice(" + joined(optionsOf<T>()) + ")";
  } else if constexpr (Optional<T>) {
    return "optional(" + readerOf<typename T::value_type>() + ")";
  } else if constexpr (std::is_same_v<T, std::vector<double>>) {
    return "numbers";
  } else if constexpr (List<T>) {
    return "list(" + readerOf<typename T::value_type>() + ")";
  } else {
    static_assert(std::is_same_v<T, double>,
                  "A parameter is a double, an enumeration, or an optional or vector of them");
    return "number";
  }
}

template <class T>
std::string valueOf(const T& value) {
  if constexpr (Named<T>) {
    return quote(namesOf(value)[static_cast<std::size_t>(value)]);
  } else if constexpr (Optional<T>) {
    return value ? valueOf(*value) : "null";
  } else if constexpr (List<T>) {
    Texts items;
    for (const auto& item : value) items.push_back(valueOf(item));
    return array(items);
  } else {
    return printed(value, 17);
  }
}
// NOLINTEND(misc-no-recursion)

template <class Query>
std::string parametersOf() {
  Texts parameters;
  const Query defaults{};
  forEachField(defaults, [&]<class Field>(const std::string& name, const Field& value) {
    std::string unless = "null";
    if constexpr (requires { Query::standIn; }) {
      if (name == Query::standIn.parameter) unless = quote(Query::standIn.given);
    }
    parameters.push_back(object(
        {{"name", quote(name)}, {"reader", quote(readerOf<Field>())}, {"value", valueOf(value)}, {"unless", unless}}));
  });
  return array(parameters);
}

/// The types of the views' results are described before any others.
void describeViews() {
  const auto view = []<class Result, class Query, class... Rest, class... Curves>(
                        const char* name, Result (*)(const Query&, Rest...),
                        [[maybe_unused]] Curves (*... curves)(const Query&)) {
    describe("view", name,
             {{"query", quote(ownName<Query>())},
              {"parameters", parametersOf<Query>()},
              {"result", quote(typeName<Result>())},
              {"curves", quote(typeName<Curves>())}...});
  };
  forEachView(view);
  forEachSimulatedView(view);
}

void describeFunctions() {
  forEachFunction([]<class Result, class... Arguments>(const char* name, Result (*)(Arguments...)) {
    describe(
        "function", name,
        {{"inputs", array({quote(typeName<std::decay_t<Arguments>>())...})}, {"result", quote(typeName<Result>())}});
  });
}

}  // namespace
}  // namespace aucalc::bindings

int main() {  // NOLINT(bugprone-exception-escape): an exception should fail the build
  aucalc::bindings::describeViews();
  aucalc::bindings::describeFunctions();
}
