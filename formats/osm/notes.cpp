#include "formats/osm/notes.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace loftwire::formats::osm {
namespace {

std::string holes_in_words(std::vector<int> numbers) {
  std::ranges::sort(numbers);
  std::vector<std::string> runs;
  for (std::size_t first = 0; first < numbers.size();) {
    std::size_t last = first;
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    if (last < first + 2) last = first;
    runs.push_back(last == first ? std::to_string(numbers[first])
                                 : fmt::format("{} to {}", numbers[first], numbers[last]));
    first = last + 1;
  }
  return (numbers.size() == 1 ? "Hole " : "Holes ") + in_words(runs);
}

}  // namespace

std::string in_words(const std::vector<std::string>& items) {
  const std::size_t shown = std::min<std::size_t>(items.size(), 20);
  std::string words;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) words += i + 1 == items.size() ? " and " : ", ";
    words += items[i];
  }
  return shown == items.size() ? words : fmt::format("{} and {} more", words, items.size() - shown);
}

Notes::Note& Notes::note(std::string_view text) {
  const auto found = std::ranges::find(notes_, text, &Note::text);
  return found != notes_.end() ? *found : notes_.emplace_back(Note{.text = std::string(text)});
}

void Notes::add(std::string text) { notes_.push_back({.text = std::move(text)}); }
void Notes::add_for_hole(int number, std::string_view text) { note(text).holes.push_back(number); }
void Notes::count(std::string_view text) { ++note(text).count; }

std::vector<std::string> Notes::lines() const {
  std::vector<std::string> lines;
  for (const Note& note : notes_) {
    std::string line = note.holes.empty() ? note.text : holes_in_words(note.holes) + ": " + note.text;
    lines.push_back(note.count > 0 ? fmt::format("{}: {}", line, note.count) : std::move(line));
  }
  return lines;
}

}  // namespace loftwire::formats::osm
