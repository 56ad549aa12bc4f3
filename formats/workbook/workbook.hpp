#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/workbook/cell_format.hpp"
#include "formats/workbook/zip_archive.hpp"
#include "formats/xml/xml_reader.hpp"

namespace loftwire::formats::workbook {

struct Sheet {
  std::string name;  ///< Printable.
  std::string part;
  bool hidden = false;
};

/// An .xlsx workbook (ECMA-376). It holds the file, its shared strings and its styles. SheetReader streams the rest.
class Workbook {
 public:
  /// `bytes` is a zip archive. Throws InputError if it is no workbook, and then names what it is.
  explicit Workbook(std::string bytes);

  /// The sheets that have cells, in the order of their tabs.
  const std::vector<Sheet>& sheets() const { return sheets_; }

 private:
  friend class SheetReader;

  void read_shared_strings(const std::string& part);
  void read_styles(const std::string& part);
  std::optional<std::string_view> shared_string(std::string_view index) const;
  CellFormat format_of_style(std::string_view index) const;

  ZipArchive archive_;
  std::vector<Sheet> sheets_;
  std::string strings_;                     ///< The shared strings, end to end.
  std::vector<std::uint32_t> string_ends_;  ///< Where each of them ends.
  std::vector<CellFormat> formats_;         ///< By the number of the style.
  bool from_1904_ = false;
  std::size_t cell_bytes_ = 0;  ///< What all sheets have given. A short reference can stand for a long string.
};

/// A count or an index, as the XML writes it.
std::optional<std::size_t> read_index(std::string_view text);

/// The text of the string whose start tag was just read, up to the end tag `element`, without its phonetic guides.
std::string read_rich_text(XmlReader& xml, std::string_view element);

}  // namespace loftwire::formats::workbook
