#include "formats/shotfile/conditions_text.hpp"

#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/json/ball_profile.hpp"
#include "formats/json/conditions.hpp"
#include "formats/shotfile/csv.hpp"

namespace loftwire::formats::shotfile {
namespace {

std::string conditions_members(physics::Conditions conditions) {
  JsonBinder binder;
  add_condition_fields(binder, conditions);
  Json values = binder.values();
  values["ball"]["profile"] = conditions.ball->name;
  std::string members = R"("conditions":)" + to_text(values);
  if (*conditions.ball == *physics::version_1_default_ball()) return members;
  if (*conditions.ball == *physics::default_ball())
    return members + fmt::format(R"(,"built_in_ball":{})", ball_profile_version);
  return members + R"(,"ball_profile":)" + to_text(parse_json(ball_profile_text(*conditions.ball)));
}

}  // namespace

std::string_view ConditionsText::members(const physics::Conditions& conditions) {
  const int seed = conditions.wind.seed;
  for (Entry& entry : entries_) {
    const int written_seed = std::exchange(entry.conditions.wind.seed, seed);
    if (entry.conditions != conditions) {
      entry.conditions.wind.seed = written_seed;
      continue;
    }
    if (written_seed != seed) {
      entry.text.replace(entry.seed_at, std::to_string(written_seed).size(), std::to_string(seed));
    }
    return entry.text;
  }

  const std::string json = conditions_members(conditions);
  std::string text;
  if (quotes_ == Quotes::doubled) {
    append_with_doubled_quotes(text, json);
  } else {
    text = json;
  }
  const std::size_t seed_at = text.find(':', text.find(R"("seed")")) + 1;
  if (entries_.size() == max_remembered) entries_.pop_back();
  entries_.push_front({conditions, std::move(text), seed_at});
  return entries_.front().text;
}

}  // namespace loftwire::formats::shotfile
