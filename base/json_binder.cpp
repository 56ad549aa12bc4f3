#include "base/json_binder.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace loftwire {
namespace {

bool read_number(const Json& json, double min, double max, double& value) {
  const bool fits = json.is_number() && json.get<double>() >= min && json.get<double>() <= max;  // NaN does not.
  if (fits) value = json.get<double>();
  return fits;
}

bool read_integer(const Json& json, int min, int max, int& value) {
  double number = 0;
  if (!read_number(json, min, max, number) || number != std::floor(number)) return false;
  value = static_cast<int>(number);
  return true;
}

bool read_plain_text(const Json& json, std::size_t max_bytes, std::string& value) {
  if (!json.is_string()) return false;
  const auto& text = json.get_ref<const std::string&>();
  if (printable(text, max_bytes) != text) return false;
  value = text;
  return true;
}

std::string number_range(double min, double max) { return fmt::format("a number from {:g} to {:g}", min, max); }

}  // namespace

JsonBinder& JsonBinder::custom(std::string key, std::string takes, Reader read, Writer write) {
  fields_.push_back({std::move(key), std::move(takes), std::move(read), std::move(write)});
  return *this;
}

JsonBinder& JsonBinder::number(std::string key, double& value, double min, double max) {
  return custom(
      std::move(key), number_range(min, max),
      [=, &value](const Json& json) { return read_number(json, min, max, value); }, [&value] { return Json(value); });
}

JsonBinder& JsonBinder::number(std::string key, std::optional<double>& value, double min, double max) {
  const auto read = [=, &value](const Json& json) {
    value.reset();
    return json.is_null() || read_number(json, min, max, value.emplace());
  };
  return custom(std::move(key), number_range(min, max) + ", or null", read,
                [&value] { return value ? Json(*value) : Json(); });
}

JsonBinder& JsonBinder::numbers(std::string key, std::span<double> values, double min, double max) {
  const auto read = [=](const Json& json) {
    bool fits = json.is_array() && json.size() == values.size();
    for (std::size_t i = 0; fits && i < values.size(); ++i) fits = read_number(json[i], min, max, values[i]);
    return fits;
  };
  return custom(std::move(key), fmt::format("a list of {} numbers from {:g} to {:g}", values.size(), min, max), read,
                [values] { return Json(std::vector(values.begin(), values.end())); });
}

JsonBinder& JsonBinder::integer(std::string key, int& value, int min, int max) {
  const auto read = [=, &value](const Json& json) { return read_integer(json, min, max, value); };
  return custom(std::move(key), fmt::format("a whole number from {} to {}", min, max), read,
                [&value] { return Json(value); });
}

JsonBinder& JsonBinder::integer(std::string key, std::optional<int>& value, int min, int max) {
  const auto read = [=, &value](const Json& json) {
    value.reset();
    return json.is_null() || read_integer(json, min, max, value.emplace());
  };
  return custom(std::move(key), fmt::format("a whole number from {} to {}, or null", min, max), read,
                [&value] { return value ? Json(*value) : Json(); });
}

JsonBinder& JsonBinder::id(std::string key, std::int64_t& value) {
  const auto read = [&value](const Json& json) {
    if (json.is_number_integer()) value = json.get<std::int64_t>();
    return json.is_number_integer() && value >= 0;
  };
  return custom(std::move(key), "a whole number that is not negative", read, [&value] { return Json(value); });
}

JsonBinder& JsonBinder::flag(std::string key, bool& value) {
  const auto read = [&value](const Json& json) {
    if (json.is_boolean()) value = json.get<bool>();
    return json.is_boolean();
  };
  return custom(std::move(key), "true or false", read, [&value] { return Json(value); });
}

JsonBinder& JsonBinder::text(std::string key, std::string& value, std::size_t max_bytes) {
  const auto read = [=, &value](const Json& json) {
    if (json.is_null()) value.clear();
    return json.is_null() || read_plain_text(json, max_bytes, value);
  };
  return custom(std::move(key), fmt::format("text of up to {} bytes, without control characters", max_bytes), read,
                [&value] { return value.empty() ? Json() : Json(value); });
}

JsonBinder& JsonBinder::texts(std::string key, std::vector<std::string>& values, std::size_t max_count,
                              std::size_t max_bytes) {
  const auto read = [=, &values](const Json& json) {
    values.clear();
    // Json iterates over a lone value as over a list of one, and over null as over an empty list.
    return !json.is_object() && json.size() <= max_count &&
           std::all_of(json.begin(), json.end(),
                       [&](const Json& item) { return read_plain_text(item, max_bytes, values.emplace_back()); });
  };
  return custom(std::move(key), fmt::format("a list of up to {} texts, each of up to {} bytes", max_count, max_bytes),
                read, [&values] { return Json(values); });
}

JsonBinder& JsonBinder::choice_by_index(std::string key, std::span<const std::string_view> names,
                                        std::function<void(std::size_t)> set, std::function<std::size_t()> get) {
  auto read = [names, set = std::move(set)](const Json& json) {
    for (std::size_t i = 0; json.is_string() && i < names.size(); ++i) {
      if (lower_case(names[i]) != lower_case(json.get_ref<const std::string&>())) continue;
      set(i);
      return true;
    }
    return false;
  };
  return custom(std::move(key), fmt::format("one of {}", fmt::join(names, ", ")), std::move(read),
                [names, get = std::move(get)] { return Json(names[get()]); });
}

JsonBinder& JsonBinder::list_by_index(std::string key, std::size_t max_count, std::function<void(std::size_t)> reset,
                                      std::function<std::size_t()> size,
                                      const std::function<JsonBinder(std::size_t)>& binder_at) {
  auto read = [key, max_count, reset = std::move(reset), binder_at](const Json& json) {
    if (!json.is_array() || json.size() > max_count) return false;
    reset(json.size());
    for (std::size_t i = 0; i < json.size(); ++i) {
      within(fmt::format("{}[{}]", key, i), [&] { binder_at(i).read(json[i]); });
    }
    return true;
  };
  auto write = [size = std::move(size), binder_at] {
    Json items = Json::array();
    for (std::size_t i = 0; i < size(); ++i) items.push_back(binder_at(i).values());
    return items;
  };
  return custom(std::move(key), fmt::format("a list of up to {} objects", max_count), std::move(read),
                std::move(write));
}

JsonBinder& JsonBinder::or_null(std::function<void()> unset, std::function<bool()> is_unset) {
  Field& field = fields_.back();
  field.read = [read = std::move(field.read), unset = std::move(unset)](const Json& json) {
    if (json.is_null()) unset();
    return json.is_null() || read(json);
  };
  field.write = [write = std::move(field.write), is_unset = std::move(is_unset)] {
    return is_unset() ? Json() : write();
  };
  return *this;
}

JsonBinder& JsonBinder::required() {
  fields_.back().required = true;
  return *this;
}

JsonBinder& JsonBinder::ignore(std::string key) {
  return custom(
      std::move(key), "anything", [](const Json& /*value*/) { return true; }, nullptr);
}

std::vector<std::string> JsonBinder::read(const Json& object) const {
  if (!object.is_object()) throw InputError("expected a JSON object, not " + quote(object));
  std::vector<const Field*> given;
  for (const auto& item : object.items()) assign(item.key(), item.value(), given);
  for (const Field& field : fields_) {
    if (field.required && std::find(given.begin(), given.end(), &field) == given.end()) {
      throw InputError(fmt::format("{} is missing; it takes {}", field.key, field.takes));
    }
  }
  return keys_of(given);
}

std::vector<std::string> JsonBinder::keys_of(const std::vector<const Field*>& fields) {
  std::vector<std::string> keys;
  keys.reserve(fields.size());
  for (const Field* field : fields) keys.push_back(field->key);
  return keys;
}

void JsonBinder::read_only(const std::string& key, const Json& object) const {
  if (!object.is_object()) throw InputError("expected a JSON object, not " + quote(object));
  read(object.contains(key) ? Json::object({{key, object[key]}}) : Json::object());
}

std::vector<std::string> JsonBinder::read_text(std::string_view key, std::string_view text) const {
  Json value = text;
  try {
    value = parse_json(text);
  } catch (const InputError& error) {
    if (text.starts_with('[') || text.starts_with('{')) throw InputError(printable(key) + ": " + error.what());
  }
  // What parsed as a number may be meant as text, such as a folder named 2026.
  const Field* field = find(key);
  if (field != nullptr && value.is_number() && (field->read(value) || field->read(text))) return {field->key};
  std::vector<const Field*> given;
  assign(std::string(key), value, given);
  return keys_of(given);
}

Json JsonBinder::values() const {
  Json nested = Json::object();
  for (const Field& field : fields_) {
    std::string pointer = "/" + field.key;
    std::replace(pointer.begin(), pointer.end(), '.', '/');
    if (field.write) nested[Json::json_pointer(pointer)] = field.write();
  }
  return nested;
}

const JsonBinder::Field* JsonBinder::find(std::string_view key) const {
  const auto found = std::find_if(fields_.begin(), fields_.end(), [&](const Field& field) { return field.key == key; });
  return found == fields_.end() ? nullptr : &*found;
}

void JsonBinder::assign(const std::string& key, const Json& value, std::vector<const Field*>& given) const {
  if (const Field* field = find(key)) {
    if (!field->read(value)) throw InputError(fmt::format("{} takes {}, not {}", key, field->takes, quote(value)));
    given.push_back(field);
    return;
  }
  const std::string prefix = key + ".";
  const auto inside = [&](const Field& field) { return field.key.starts_with(prefix); };
  if (!value.is_object() || (value.empty() && std::none_of(fields_.begin(), fields_.end(), inside))) {
    refuse_unknown(key);
  }
  for (const auto& item : value.items()) assign(prefix + item.key(), item.value(), given);
}

void JsonBinder::refuse_unknown(std::string_view key) const {
  std::vector<std::string_view> keys;
  for (const Field& field : fields_) keys.emplace_back(field.key);
  const Field& close = *find(nearest(key, keys));
  throw InputError(
      fmt::format("unknown key \"{}\"; the nearest is {}, which takes {}", printable(key, 60), close.key, close.takes));
}

}  // namespace loftwire
