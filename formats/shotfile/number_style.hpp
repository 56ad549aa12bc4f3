#pragma once

#include <optional>
#include <string_view>

namespace loftwire::formats::shotfile {

/// Whether the text has an ASCII digit in it.
bool has_digit(std::string_view text);

/// Reads numbers as one file spells them: with a decimal point or comma, and perhaps with thousands marked.
/// "2,800" could be either, so the file's other numbers decide.
class NumberStyle {
 public:
  /// Notes the decimal mark of a cell that leaves no doubt about it.
  void learn(std::string_view cell);

  bool knows_decimal_mark() const { return decimal_mark_.has_value(); }

  /// Whether the cell could be a fraction or thousands, for all that has been learnt.
  bool in_doubt(std::string_view cell) const;

  /// Nothing if the cell is not a number. One that is in doubt is read as a fraction.
  std::optional<double> read(std::string_view cell) const;
  /// Reads only the likes of "-12.5", whose point is known to be the decimal mark. Most cells are such, and this is
  /// several times as quick as read(), whose value it gives.
  std::optional<double> read_plain(std::string_view cell) const;

 private:
  std::optional<char> decimal_mark_;
};

}  // namespace loftwire::formats::shotfile
