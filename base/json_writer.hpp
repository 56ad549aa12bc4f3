#pragma once

#include <cstdint>
#include <cstring>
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

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }

  /// `name` is ours, and needs no escaping.
  /// It is always inlined, so that copying a literal name is a few moves and no call.
  [[gnu::always_inline]] JsonWriter& key(std::string_view name) {
    char* const quote = start_value(name.size() + 3);
    size_ += name.size() + 3;
    needs_comma_ = false;
    quote[0] = '"';
    std::memcpy(quote + 1, name.data(), name.size());
    quote[name.size() + 1] = '"';
    quote[name.size() + 2] = ':';
    return *this;
  }
  /// Any bytes. Broken UTF-8 becomes U+FFFD.
  JsonWriter& string(std::string_view value);
  /// Rounded to at most 9 decimals, without trailing zeros. What is not finite becomes null.
  JsonWriter& number(double value, int decimals = 4);
  JsonWriter& number(const std::optional<double>& value, int decimals = 4);
  /// The shortest number that reads back to the same bits. What is not finite becomes null.
  JsonWriter& exact_number(double value);
  JsonWriter& integer(std::int64_t value);
  JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
  JsonWriter& null() { return raw("null"); }
  /// Anything with an x, a y and a z, as a list of three numbers.
  template <typename Vector>
  JsonWriter& vector(const Vector& value) {
    return begin_array().number(value.x).number(value.y).number(value.z).end_array();
  }
  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  /// What is written so far. It is valid until the next change.
  std::string_view text() const { return {text_.data(), size_}; }
  std::string take() {
    text_.resize(std::exchange(size_, 0));
    return std::move(text_);
  }
  /// Starts again, in the same memory.
  void clear() {
    size_ = 0;
    needs_comma_ = false;
  }

 private:
  /// Writes a comma if one is due, and returns the place after it, which has room for `bytes`.
  char* start_value(std::size_t bytes) {
    make_room(bytes + 1);
    char* start = text_.data() + size_;
    if (needs_comma_) {
      ++size_;
      *start++ = ',';
    }
    return start;
  }
  /// Takes in what was written from that place up to `end`.
  JsonWriter& end_value(const char* end);
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  JsonWriter& append(std::string_view bytes);
  void make_room(std::size_t bytes) {
    if (size_ + bytes > text_.size()) grow(bytes);
  }
  void grow(std::size_t by_at_least);

  std::string text_;
  std::size_t size_ = 0;  ///< How much of `text_` is written.
  bool needs_comma_ = false;
};

}  // namespace loftwire
