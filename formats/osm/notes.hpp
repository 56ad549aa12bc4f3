#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace loftwire::formats::osm {

/// The guesses made in reading a map, in the order first met. Like ones share a line.
class Notes {
 public:
  void add(std::string text);
  /// Reads "Holes 1 to 4 and 7: TEXT".
  void add_for_hole(int number, std::string_view text);
  /// Reads "TEXT: COUNT".
  void count(std::string_view text);

  std::vector<std::string> lines() const;

 private:
  struct Note {
    std::string text;
    std::vector<int> holes;
    int count = 0;
  };

  Note& note(std::string_view text);

  std::vector<Note> notes_;
};

/// "a", "a and b", "a, b and c". Those past the twentieth are only counted.
std::string in_words(const std::vector<std::string>& items);

}  // namespace loftwire::formats::osm
