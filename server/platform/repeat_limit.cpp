#include "server/platform/repeat_limit.hpp"

#include <utility>

#include "base/text.hpp"

namespace loftwire::server {
namespace {

std::string telling_words(std::string_view text) {
  std::string words;
  int count = 0;
  for (const std::string_view word : split(text, ' ')) {
    if (word.find_first_of("0123456789") != std::string_view::npos) continue;
    words.append(word).push_back(' ');
    if (++count == 2) break;
  }
  return words;
}

}  // namespace

bool RepeatLimit::admit(int level, std::string_view text, Clock::time_point now) {
  std::erase_if(kinds_,
                [now](const auto& item) { return item.second.period_end <= now && item.second.summary.left_out == 0; });
  std::pair key(level, telling_words(text));
  if (kinds_.size() >= max_kinds && !kinds_.contains(key)) key.second.clear();
  Kind& kind = kinds_.try_emplace(key, Kind{now + period}).first->second;
  if (kind.written < lines_per_period) {
    ++kind.written;
    return true;
  }
  kind.summary = {level, kind.summary.left_out + 1, std::string(text)};
  return false;
}

std::vector<RepeatLimit::Summary> RepeatLimit::take_summaries(Clock::time_point now) {
  std::vector<Summary> summaries;
  for (auto& [key, kind] : kinds_) {
    if (kind.period_end > now || kind.summary.left_out == 0) continue;
    // While a flood lasts, its summaries are all that is written.
    if (kind.summary.left_out >= lines_per_period) kind.period_end += period;
    summaries.push_back(std::exchange(kind.summary, {}));
  }
  return summaries;
}

std::optional<RepeatLimit::Clock::time_point> RepeatLimit::next_summary() const {
  std::optional<Clock::time_point> next;
  for (const auto& [key, kind] : kinds_) {
    if (kind.summary.left_out > 0 && (!next || kind.period_end < *next)) next = kind.period_end;
  }
  return next;
}

}  // namespace loftwire::server
