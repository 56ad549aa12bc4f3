#include "formats/workbook/workbook.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/workbook/limits.hpp"
#include "formats/workbook/xml_part.hpp"

namespace loftwire::formats::workbook {
namespace {

constexpr std::size_t max_part_name_bytes = 255;

/// An entry that gives another kind of archive away, and what to tell its owner.
constexpr auto other_archives = std::to_array<std::pair<const char*, const char*>>({
    {"xl/workbook.bin", "it is a binary Excel workbook (.xlsb); save it as .xlsx or CSV"},
    {"content.xml", "it is an OpenDocument file (.ods); save it as .xlsx or CSV"},
    {"Index/Document.iwa", "it is an Apple Numbers file; in Numbers, choose File, Export To, and Excel or CSV"},
    {"Index.zip", "it is an Apple Numbers file; in Numbers, choose File, Export To, and Excel or CSV"},
    {"word/document.xml", "it is a Word document; copy its table into a spreadsheet, and save that as .xlsx or CSV"},
    {"ppt/presentation.xml", "it is a PowerPoint file; export the shots from the monitor's app as CSV"},
});

/// A link from one part to another.
struct Relationship {
  std::string id;
  std::string type;  ///< The last word of its URI, which the strict and the usual form of the format share.
  std::string part;
};

std::string part_at(std::string_view folder, std::string_view target) {
  const std::string path = std::string(target.starts_with('/') ? "" : folder) + std::string(target);
  std::string part;
  for (const std::string_view step : split(path, '/')) {
    if (step == "..") {
      part.resize(part.find('/') == std::string::npos ? 0 : part.rfind('/'));
    } else if (step != ".") {
      part.append(part.empty() ? "" : "/").append(step);
    }
  }
  return part;
}

/// Those of `part`, or of the whole archive if that is empty.
std::vector<Relationship> relationships_of(ZipArchive& archive, std::string_view part) {
  const std::string_view folder = part.substr(0, part.rfind('/') + 1);
  const std::string list = fmt::format("{}_rels/{}.rels", folder, part.substr(folder.size()));
  std::vector<Relationship> found;
  if (!archive.has(list)) return found;
  XmlReader xml = xml_part(archive, list);
  while (const std::optional<XmlEvent> event = xml.next()) {
    if (!event->starts("Relationship")) continue;
    if (found.size() == max_entries) xml.refuse(fmt::format("it names over {} parts", max_entries));
    const std::string_view type = event->attribute("Type");
    found.push_back({std::string(event->attribute("Id").substr(0, max_part_name_bytes)),
                     std::string(type.substr(type.rfind('/') + 1, max_part_name_bytes)),
                     part_at(folder, event->attribute("Target").substr(0, max_part_name_bytes))});
  }
  return found;
}

std::optional<std::string> part_of_type(const ZipArchive& archive, const std::vector<Relationship>& relationships,
                                        std::string_view type) {
  const auto found = std::ranges::find(relationships, type, &Relationship::type);
  if (found == relationships.end() || !archive.has(found->part)) return std::nullopt;
  return found->part;
}

std::string find_main_part(ZipArchive& archive) {
  for (const auto& [entry, message] : other_archives) {
    if (archive.has(entry)) throw InputError(message);
  }
  if (archive.has("xl/workbook.xml")) return "xl/workbook.xml";
  if (const auto part = part_of_type(archive, relationships_of(archive, ""), "officeDocument")) return *part;
  throw InputError("it is a zip archive, not a workbook; unpack it, and choose the CSV, .xlsx or JSON files in it");
}

/// A workbook writes a control character as _x000D_, and an underscore before such text as _x005F_.
std::string without_escapes(std::string text) {
  constexpr std::size_t escape_size = 7;
  if (text.find("_x00") == std::string::npos) return text;
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    unsigned code = 0;
    const bool escape = rest.size() >= escape_size && rest.starts_with("_x00") && rest[6] == '_' &&
                        std::from_chars(&rest[4], &rest[6], code, 16).ptr == &rest[6] && code < 0x80;
    plain += escape ? static_cast<char>(code) : rest[0];
    rest.remove_prefix(escape ? escape_size : 1);
  }
  return plain;
}

}  // namespace

std::optional<std::size_t> read_index(std::string_view text) {
  text = trimmed(text);
  std::size_t index = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(index) : std::nullopt;
}

std::string read_rich_text(XmlReader& xml, std::string_view element) {
  std::string text;
  bool in_text = element == "v";
  bool in_guide = false;
  while (const std::optional<XmlEvent> event = xml.next()) {
    if (event->ends(element)) break;
    if (event->kind != XmlEvent::Kind::text) {
      if (event->text == "rPh") in_guide = event->starts("rPh");
      in_text = event->starts("t") && !in_guide;
    } else if (in_text) {
      text += event->text;
      if (text.size() > max_row_bytes) xml.refuse(fmt::format("a cell is over {} MiB", max_row_bytes / mebibyte));
    }
  }
  return without_escapes(std::move(text));
}

Workbook::Workbook(std::string bytes) : archive_(std::move(bytes)) {
  const std::string main_part = find_main_part(archive_);
  archive_.check_size();
  const std::vector<Relationship> relationships = relationships_of(archive_, main_part);
  XmlReader xml = xml_part(archive_, main_part);
  std::size_t tabs = 0;
  while (const std::optional<XmlEvent> event = xml.next()) {
    if (event->starts("workbookPr") && !event->attribute("date1904").empty()) {
      from_1904_ = event->attribute("date1904") == "1" || event->attribute("date1904") == "true";
    }
    if (!event->starts("sheet")) continue;
    if (++tabs > max_entries) xml.refuse(fmt::format("it names over {} sheets", max_entries));
    const auto link = std::ranges::find(relationships, event->attribute("id"), &Relationship::id);
    if (link == relationships.end()) xml.refuse("a sheet has no part");
    if (link->type != "worksheet") continue;
    const std::string_view state = event->attribute("state");
    sheets_.push_back({printable(event->attribute("name"), 100), link->part, !state.empty() && state != "visible"});
  }
  if (const auto part = part_of_type(archive_, relationships, "sharedStrings")) read_shared_strings(*part);
  if (const auto part = part_of_type(archive_, relationships, "styles")) read_styles(*part);
}

void Workbook::read_shared_strings(const std::string& part) {
  XmlReader xml = xml_part(archive_, part);
  while (const std::optional<XmlEvent> event = xml.next()) {
    if (!event->starts("si")) continue;
    const std::string text = read_rich_text(xml, "si");
    if (string_ends_.size() == max_shared_strings || strings_.size() + text.size() > max_shared_string_bytes) {
      throw InputError(fmt::format("the workbook has over {} shared strings, or over {} MiB of them; save it as CSV",
                                   max_shared_strings, max_shared_string_bytes / mebibyte));
    }
    strings_ += text;
    string_ends_.push_back(static_cast<std::uint32_t>(strings_.size()));
  }
}

void Workbook::read_styles(const std::string& part) {
  XmlReader xml = xml_part(archive_, part);
  std::map<std::size_t, CellFormat> own_formats;
  bool in_cell_styles = false;
  while (const std::optional<XmlEvent> event = xml.next()) {
    if (event->kind == XmlEvent::Kind::text) continue;
    if (event->text == "cellXfs") in_cell_styles = event->starts("cellXfs");
    const std::size_t id = read_index(event->attribute("numFmtId")).value_or(0);
    if (event->starts("numFmt")) own_formats.emplace(id, format_of_code(event->attribute("formatCode")));
    if (in_cell_styles && event->starts("xf")) {
      formats_.push_back(own_formats.contains(id) ? own_formats[id] : built_in_format(id));
    }
    if (own_formats.size() + formats_.size() > max_styles) xml.refuse(fmt::format("it has over {} styles", max_styles));
  }
}

std::optional<std::string_view> Workbook::shared_string(std::string_view index) const {
  const std::size_t at = read_index(index).value_or(string_ends_.size());
  if (at >= string_ends_.size()) return std::nullopt;
  const std::size_t start = at == 0 ? 0 : string_ends_[at - 1];
  return std::string_view(strings_).substr(start, string_ends_[at] - start);
}

CellFormat Workbook::format_of_style(std::string_view index) const {
  const std::size_t at = read_index(index).value_or(0);
  return at < formats_.size() ? formats_[at] : CellFormat::number;
}

}  // namespace loftwire::formats::workbook
