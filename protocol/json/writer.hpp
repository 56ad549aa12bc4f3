#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "physics/maths/vec3.hpp"

namespace loftwire::protocol {

/// Writes JSON text directly, for messages that are sent too often to build as a tree first.
///
///     JsonWriter().begin_object().key("t").number(0.5).end_object().take()  // {"t":0.5}
class JsonWriter {
 public:
  explicit JsonWriter(std::size_t expected_bytes = 256) { text_.reserve(expected_bytes); }

  JsonWriter& begin_object() { return raw("{"); }
  JsonWriter& end_object() { return append('}'); }
  JsonWriter& begin_array() { return raw("["); }
  JsonWriter& end_array() { return append(']'); }

  /// `name` is ours, and needs no escaping.
  JsonWriter& key(std::string_view name);
  /// Any bytes. Broken UTF-8 becomes U+FFFD.
  JsonWriter& string(std::string_view value);
  /// Rounded to at most 9 decimals, without trailing zeros. What is not finite becomes null.
  JsonWriter& number(double value, int decimals = 4);
  JsonWriter& number(const std::optional<double>& value, int decimals = 4);
  JsonWriter& integer(std::int64_t value);
  JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
  JsonWriter& null() { return raw("null"); }
  JsonWriter& vector(const physics::Vec3& value);
  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  std::string take() { return std::move(text_); }

 private:
  JsonWriter& append(char c) {
    text_ += c;
    return *this;
  }

  std::string text_;
};

}  // namespace loftwire::protocol
