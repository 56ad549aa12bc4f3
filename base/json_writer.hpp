#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace loftwire {

/// Writes JSON text directly, for messages that are sent too often to build as a tree first.
///
///     JsonWriter().begin_object().key("t").number(0.5).end_object().take()  // {"t":0.5}
class JsonWriter {
 public:
  explicit JsonWriter(std::size_t expected_bytes = 256) : text_(expected_bytes, '\0') {}

  JsonWriter& begin_object() { return raw({}).append("{", /*opens=*/true); }
  JsonWriter& end_object() { return append("}"); }
  JsonWriter& begin_array() { return raw({}).append("[", /*opens=*/true); }
  JsonWriter& end_array() { return append("]"); }

  /// `name` is ours, and needs no escaping.
  JsonWriter& key(std::string_view name) { return raw("\"").append(name).append("\":", /*opens=*/true); }
  /// Any bytes. Broken UTF-8 becomes U+FFFD.
  JsonWriter& string(std::string_view value);
  /// Rounded to at most 9 decimals, without trailing zeros. What is not finite becomes null.
  JsonWriter& number(double value, int decimals = 4);
  JsonWriter& number(const std::optional<double>& value, int decimals = 4);
  JsonWriter& integer(std::int64_t value);
  JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
  JsonWriter& null() { return raw("null"); }
  /// Anything with an x, a y and a z, as a list of three numbers.
  template <typename Vector>
  JsonWriter& vector(const Vector& value) {
    return begin_array().number(value.x).number(value.y).number(value.z).end_array();
  }
  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json) { return (needs_comma_ ? append(",") : *this).append(json); }

  std::string take() {
    text_.resize(std::exchange(size_, 0));
    return std::move(text_);
  }

 private:
  /// Inline, and into room that is there already: std::string's own append is a call into the library each time.
  JsonWriter& append(std::string_view bytes, bool opens = false) {
    if (size_ + bytes.size() > text_.size()) grow(bytes.size());
    size_ += bytes.copy(text_.data() + size_, bytes.size());
    needs_comma_ = !opens;
    return *this;
  }
  void grow(std::size_t by_at_least);

  std::string text_;
  std::size_t size_ = 0;  ///< How much of `text_` is written.
  bool needs_comma_ = false;
};

}  // namespace loftwire
