#include "base/json.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace loftwire {
namespace {

// An ordered object finds a key by scanning, so a huge one would take quadratic time to build.
constexpr std::size_t max_object_keys = 1024;

/// Builds the value, and stops at the first limit that the text passes.
class BoundedBuilder : public nlohmann::json_sax<Json> {
 public:
  explicit BoundedBuilder(Json& root) : root_(root) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (open_.back()->size() >= max_object_keys) {
      throw InputError(fmt::format("a JSON object has more than {} keys", max_object_keys));
    }
    make_room(open_.back()->get_ref<Json::object_t&>());
    key_ = std::move(name);
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view what = error.what();  // "[json.exception.parse_error.101] parse error at line 1, ..."
    throw InputError("not valid JSON: " + printable(what.substr(what.find("] ") + 2)));
  }

 private:
  /// Left to grow by itself, an object copies its values whole, since its constant keys cannot be moved.
  static void make_room(Json::object_t& object) {
    if (object.size() < object.capacity()) return;
    Json::object_t larger;
    larger.reserve(std::max<std::size_t>(2 * object.size(), 4));
    for (auto& [name, value] : object) larger.emplace_back(name, std::move(value));
    object.swap(larger);
  }

  Json& place(Json value) {
    if (open_.empty()) return root_ = std::move(value);
    Json& parent = *open_.back();
    return parent.is_array() ? parent.emplace_back(std::move(value)) : parent[key_] = std::move(value);
  }

  bool add(Json value) {
    place(std::move(value));
    return true;
  }

  bool open(Json container) {
    if (open_.size() >= max_json_depth) throw InputError(fmt::format("JSON nests deeper than {}", max_json_depth));
    open_.push_back(&place(std::move(container)));
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  Json& root_;
  std::vector<Json*> open_;
  std::string key_;
};

}  // namespace

Json parse_json(std::string_view text) {
  Json value;
  BoundedBuilder builder(value);
  Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return value;
}

std::string to_text(const Json& value, int indent) {
  return value.dump(indent, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

std::string quote(const Json& value) { return printable(to_text(value), 60); }

}  // namespace loftwire
