#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace loftwire {

/// Named fields, each bound to a variable and told what it takes. Settings, data files, commands and request bodies
/// are all read through one, so they all refuse in the same way: naming the key, what it takes and the nearest key.
///
/// A key with dots may be given nested: "air.altitude_m" is also {"air": {"altitude_m": ...}}.
/// The variables must outlive the binder. A refusal may leave some of them changed, so bind a copy where that matters.
class JsonBinder {
 public:
  /// Stores the value and returns true, or returns false if it does not fit. It may throw InputError to say more.
  using Reader = std::function<bool(const Json&)>;
  using Writer = std::function<Json()>;

  JsonBinder& number(std::string key, double& value, double min, double max);
  /// Null unsets it.
  JsonBinder& number(std::string key, std::optional<double>& value, double min, double max);
  JsonBinder& numbers(std::string key, std::span<double> values, double min, double max);
  JsonBinder& integer(std::string key, int& value, int min, int max);
  /// Null unsets it.
  JsonBinder& integer(std::string key, std::optional<int>& value, int min, int max);
  /// The number of something stored, which is never negative.
  JsonBinder& id(std::string key, std::int64_t& value);
  JsonBinder& flag(std::string key, bool& value);
  /// Text without control characters. Null empties it.
  JsonBinder& text(std::string key, std::string& value, std::size_t max_bytes);
  /// A list of such texts. One alone counts as a list.
  JsonBinder& texts(std::string key, std::vector<std::string>& values, std::size_t max_count, std::size_t max_bytes);
  /// `takes` completes the sentence "KEY takes ...".
  JsonBinder& custom(std::string key, std::string takes, Reader read, Writer write);

  /// One of `names`, in any case, which are in the order of the enumeration.
  template <typename Enum>
  JsonBinder& choice(const std::string& key, Enum& value, std::span<const std::string_view> names) {
    return choice_by_index(
        key, names, [&value](std::size_t index) { value = static_cast<Enum>(index); },
        [&value] { return static_cast<std::size_t>(value); });
  }

  /// The same, but null unsets it.
  template <typename Enum>
  JsonBinder& choice(const std::string& key, std::optional<Enum>& value, std::span<const std::string_view> names) {
    choice_by_index(
        key, names, [&value](std::size_t index) { value = static_cast<Enum>(index); },
        [&value] { return static_cast<std::size_t>(value.value_or(Enum{})); });
    return or_null([&value] { value.reset(); }, [&value] { return !value; });
  }

  /// A list of objects, each read through the binder that `describe` makes for it.
  template <typename Item, typename Describe>
  JsonBinder& list(const std::string& key, std::vector<Item>& items, std::size_t max_count, Describe describe) {
    return list_by_index(
        key, max_count, [&items](std::size_t count) { items.assign(count, Item{}); }, [&items] { return items.size(); },
        [&items, describe](std::size_t index) { return describe(items[index]); });
  }

  /// Makes `read` insist on the field that was added last.
  JsonBinder& required();
  /// Accepts a key that someone else reads.
  JsonBinder& ignore(std::string key);

  /// Sets every field that `object` names, and returns their keys. Throws InputError.
  std::vector<std::string> read(const Json& object) const;
  /// Likewise, but passes over every other key: for a field that decides what the others are.
  void read_only(const std::string& key, const Json& object) const;
  /// Sets one field from a command line or the environment, where text needs no quotes, and returns the keys that
  /// it set. Throws InputError.
  std::vector<std::string> read_text(std::string_view key, std::string_view text) const;
  /// Every field's value, nested.
  Json values() const;

 private:
  struct Field {
    std::string key;
    std::string takes;
    Reader read;
    Writer write;
    bool required = false;
  };

  JsonBinder& choice_by_index(std::string key, std::span<const std::string_view> names,
                              std::function<void(std::size_t)> set, std::function<std::size_t()> get);
  JsonBinder& list_by_index(std::string key, std::size_t max_count, std::function<void(std::size_t)> reset,
                            std::function<std::size_t()> size, const std::function<JsonBinder(std::size_t)>& binder_at);
  /// Lets the field that was added last be null.
  JsonBinder& or_null(std::function<void()> unset, std::function<bool()> is_unset);
  const Field* find(std::string_view key) const;
  void assign(const std::string& key, const Json& value, std::vector<const Field*>& given) const;
  static std::vector<std::string> keys_of(const std::vector<const Field*>& fields);
  [[noreturn]] void refuse_unknown(std::string_view key) const;

  std::vector<Field> fields_;
};

}  // namespace loftwire
