// Registers the core's functions with Embind. Values are copied both ways, so JavaScript never holds anything that
// needs deleting. Embind's value_object would do the same in twice the bytes, and copy large arrays once more.
#include <emscripten/bind.h>

#include <memory>
#include <new>
#include <optional>
#include <utility>

#include "aucalc/checks.hpp"
#include "functions.hpp"
#include "shapes.hpp"

namespace aucalc::bindings {
namespace {

using emscripten::val;

// NOLINTBEGIN(misc-no-recursion): over the nesting of types.
template <class T>
val toJs(const T& value);

template <class T>
[[gnu::noinline]] void writeField(val& object, const char* name, const T& field) {
  if constexpr (Flattened<T>) {
    forEachField<const typename T::Fields>(field,
                                           [&](const char* each, const auto& part) { writeField(object, each, part); });
  } else {
    object.set(name, toJs(field));
  }
}

template <class T>
val toJs(const T& value) {
  if constexpr (Scalar<T>) {
    return val(value);
  } else if constexpr (Named<T>) {
    return val(namesOf(value)[static_cast<std::size_t>(value)]);
  } else if constexpr (Optional<T>) {
    return value ? toJs(*value) : val::undefined();
  } else if constexpr (Numbers<T>) {
    // A view of wasm memory goes empty when the memory grows, so it is copied at once.
    return val(emscripten::typed_memory_view(value.size(), value.data())).template call<val>("slice");
  } else if constexpr (List<T>) {
    val array = val::array();
    for (std::size_t i = 0; i < value.size(); ++i) array.set(i, toJs(value[i]));
    return array;
  } else {
    val object = val::object();
    forEachField(value, [&](const char* name, const auto& field) { writeField(object, name, field); });
    return object;
  }
}

template <class T>
void fromJs(const val& from, T& value);

template <class Key, class T>
[[gnu::noinline]] void readField(const val& object, Key key, T& field) {
  if constexpr (Flattened<T>) {
    fromJs<typename T::Fields>(object, field);
  } else {
    fromJs(object[key], field);
  }
}

template <class T>
void fromJs(const val& from, T& value) {
  if constexpr (Scalar<T>) {
    value = from.as<T>();
  } else if constexpr (Named<T>) {
    const auto names = namesOf(value);
    for (std::size_t i = 0; i < names.size(); ++i)
      if (from == val(names[i])) value = static_cast<T>(i);
  } else if constexpr (Optional<T>) {
    value.reset();  // of any default, which the library has already filled in where it applies
    if (!from.isUndefined()) fromJs(from, value.emplace());
  } else if constexpr (Numbers<T>) {
    value = emscripten::convertJSArrayToNumberVector<typename T::value_type>(from);
  } else if constexpr (List<T>) {
    value = T(from["length"].as<std::size_t>());
    for (std::size_t i = 0; i < value.size(); ++i) readField(from, i, value[i]);
  } else {
    forEachField(value, [&](const char* name, auto& field) { readField(from, name, field); });
  }
}
// NOLINTEND(misc-no-recursion)

/// The last prepared argument, which serves for as long as JavaScript passes the same object.
struct Kept {
  std::shared_ptr<const void> value;
  const void* type;
  /// A WeakSet of that object, which lets it be collected.
  val source;
};
std::optional<Kept> kept;

template <class T>
[[gnu::noinline]] decltype(auto) argumentAt(const val& arguments, std::size_t place) {
  if constexpr (Prepared<T>) {
    static char type;
    if (!kept || kept->type != &type || !kept->source.call<bool>("has", arguments[place])) {
      kept.reset();  // frees its memory before the next is made
      kept = {std::make_shared<const T>(argumentAt<typename T::Source>(arguments, place)), &type,
              val::global("WeakSet").new_().call<val>("add", arguments[place])};
    }
    return *static_cast<const T*>(kept->value.get());
  } else {
    T value{};
    readField(arguments, place, value);
    return value;
  }
}

using Call = val (*)(void (*function)(), const val& arguments);

template <class Result, class... Arguments>
val call(void (*function)(), const val& arguments) {
  return [&]<std::size_t... Place>(std::index_sequence<Place...>) {
    return toJs(
        reinterpret_cast<Result (*)(Arguments...)>(function)(argumentAt<std::decay_t<Arguments>>(arguments, Place)...));
  }(std::index_sequence_for<Arguments...>());
}

struct Fault {
  std::string parameter;
  std::string message;
};

struct Entry {
  Call call;
  void (*function)();
};

std::vector<Entry> entries;

/// An exception that crossed into JavaScript would lose its message and leak, so it returns as a value.
val answer(std::size_t index, const val& arguments) {
  try {
    val result = val::object();
    result.set("value", entries[index].call(entries[index].function, arguments));
    return result;
  } catch (const InputError& error) {
    return toJs(Fault{error.parameter, error.what()});
  } catch (const std::bad_alloc&) {
    return toJs(Fault{"data", "There is not enough memory for this. Use fewer rows or columns."});
  }
}

/// The functions' names, in the order of their indices.
val functionNames() {
  val names = val::array();
  entries.clear();
  forEachFunction([&]<class Result, class... Arguments>(const char* name, Result (*function)(Arguments...)) {
    names.set(entries.size(), name);
    entries.push_back({call<Result, Arguments...>, reinterpret_cast<void (*)()>(function)});
  });
  return names;
}

}  // namespace

EMSCRIPTEN_BINDINGS(core) {
  emscripten::function("functionNames", functionNames);
  emscripten::function("answer", answer);
}

}  // namespace aucalc::bindings
