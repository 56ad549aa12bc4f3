#include "formats/monitor/json_fields.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

namespace loftwire::formats {
namespace {

bool same_word(std::string_view a, std::string_view b) {
  const auto fold = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, {}, fold, fold);
}

std::string_view without_quotes(std::string_view quoted) { return quoted.substr(1, quoted.size() - 2); }

bool counts_as_missing(const JsonField& field) {
  if (field.type == JsonField::Type::string) return trimmed(without_quotes(field.spelling)).empty();
  return field.spelling == "null";
}

/// Recursive descent over one object, which max_depth bounds.
class FieldScanner {
 public:
  explicit FieldScanner(std::string_view text) : text_(text) {}

  std::vector<JsonField> scan() && {
    fields_.reserve(32);
    expect('{', "an opening brace");
    members(1, {}, true);
    return std::move(fields_);
  }

 private:
  void members(int depth, std::string_view section, bool keep) {
    if (accept('}')) return;
    do {
      if (peek() != '"') fail("a key in double quotes");
      JsonField field{.section = section, .key = without_quotes(quoted())};
      expect(':', "a colon");
      value(field, depth, depth == 1 && !field.key.empty());
      if (keep && !counts_as_missing(field)) fields_.push_back(field);
    } while (accept(','));
    expect('}', "a comma or a closing brace");
  }

  void elements(int depth) {
    if (accept(']')) return;
    do {
      JsonField unused;
      value(unused, depth, false);
    } while (accept(','));
    expect(']', "a comma or a closing bracket");
  }

  void value(JsonField& field, int depth, bool keep_members) {
    const char first = peek();
    const std::size_t start = at_;
    if (accept('{')) {
      field.type = JsonField::Type::object;
      members(deeper(depth), field.key, keep_members);
    } else if (accept('[')) {
      field.type = JsonField::Type::list;
      elements(deeper(depth));
    } else if (first == '"') {
      field.type = JsonField::Type::string;
      quoted();
    } else {
      while (at_ < text_.size() && !ends_word(text_[at_])) ++at_;
      if (at_ == start) fail("a value");
    }
    field.spelling = text_.substr(start, at_ - start);
  }

  std::string_view quoted() {
    const std::size_t start = at_++;
    while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
    if (at_ >= text_.size()) fail("a closing quote");
    return text_.substr(start, ++at_ - start);
  }

  static int deeper(int depth) {
    if (depth == max_message_depth)
      throw InputError(fmt::format("the message nests deeper than {} levels", max_message_depth));
    return depth + 1;
  }

  static bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
  static bool ends_word(char c) { return is_space(c) || std::string_view(",:{}[]\"/").find(c) != std::string::npos; }

  /// Moves past white space and comments, and gives the byte there, or NUL at the end.
  char peek() {
    while (at_ < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      if (is_space(rest.front())) {
        ++at_;
      } else if (rest.starts_with("//")) {
        at_ += std::min(rest.find_first_of("\r\n"), rest.size());
      } else if (rest.starts_with("/*")) {
        at_ += std::min(rest.find("*/", 2), rest.size() - 2) + 2;
      } else {
        return rest.front();
      }
    }
    return '\0';
  }

  bool accept(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  void expect(char wanted, std::string_view description) {
    if (!accept(wanted)) fail(description);
  }

  [[noreturn]] void fail(std::string_view expected) const {
    throw InputError(fmt::format("the message is not JSON: expected {} at byte {}", expected, at_ + 1));
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<JsonField> fields_;
};

}  // namespace

std::string JsonField::text() const {
  if (type != Type::string) return std::string(spelling);
  if (spelling.find('\\') != std::string_view::npos) {
    const auto unescaped = nlohmann::json::parse(spelling, nullptr, false);
    if (unescaped.is_string()) return unescaped.get<std::string>();
  }
  return std::string(without_quotes(spelling));
}

std::optional<double> JsonField::number() const {
  return type == Type::string ? parse_number(text()) : parse_number(spelling);
}

std::optional<bool> JsonField::flag() const {
  const std::string word = text();
  if (same_word(trimmed(word), "true")) return true;
  if (same_word(trimmed(word), "false")) return false;
  if (const auto value = parse_number(word)) return *value != 0;
  return std::nullopt;
}

JsonFields::JsonFields(std::string_view object) : fields_(FieldScanner(object).scan()) {}

const JsonField* JsonFields::find(std::string_view section, std::string_view key) const {
  const auto found = std::find_if(fields_.rbegin(), fields_.rend(), [&](const JsonField& field) {
    return same_word(field.key, key) && same_word(field.section, section);
  });
  return found == fields_.rend() ? nullptr : &*found;
}

std::optional<double> JsonFields::number(std::string_view section, std::string_view key) const {
  const JsonField* field = find(section, key);
  return field != nullptr ? field->number() : std::nullopt;
}

std::optional<bool> JsonFields::flag(std::string_view section, std::string_view key) const {
  const JsonField* field = find(section, key);
  return field != nullptr ? field->flag() : std::nullopt;
}

std::string JsonFields::text(std::string_view section, std::string_view key) const {
  const JsonField* field = find(section, key);
  const bool is_scalar =
      field != nullptr && (field->type == JsonField::Type::string || field->type == JsonField::Type::word);
  return is_scalar ? field->text() : std::string();
}

}  // namespace loftwire::formats
