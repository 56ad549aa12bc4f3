#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::formats {

inline constexpr int max_message_depth = 16;

/// One member of a message, or of one of its sections. The views point into the message.
struct JsonField {
  enum class Type { string, word, object, list };  // A word is unquoted: a number, true, false, NaN.

  std::string_view section;  ///< Empty for a member of the message itself.
  std::string_view key;
  Type type = Type::word;
  std::string_view spelling;  ///< The value as sent, with any quotes.

  /// The value with its quotes and escapes undone.
  std::string text() const;
  /// A finite number, quoted or not.
  std::optional<double> number() const;
  /// True or false in any case, or a number; quoted or not.
  std::optional<bool> flag() const;
};

/// The top two levels of a JSON object, found in one pass. Nulls and blank strings count as missing.
///
/// A JSON library would refuse a whole shot for a Latin-1 byte in the device's name, or for the NaN that C and Python
/// print in club data. So this checks the structure strictly, allows comments, and leaves each value to be judged by
/// whoever needs it.
class JsonFields {
 public:
  /// Throws InputError if the structure is broken or nests deeper than max_depth. `object` must outlive this.
  explicit JsonFields(std::string_view object);

  /// The last field of that name in any letter case, or null.
  const JsonField* find(std::string_view section, std::string_view key) const;

  std::optional<double> number(std::string_view section, std::string_view key) const;
  std::optional<bool> flag(std::string_view section, std::string_view key) const;
  std::string text(std::string_view section, std::string_view key) const;

 private:
  std::vector<JsonField> fields_;
};

}  // namespace loftwire::formats
