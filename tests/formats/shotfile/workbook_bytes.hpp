#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <zlib.h>

#include "base/text.hpp"

namespace loftwire::formats::shotfile {

/// An entry of a zip archive that a test makes. Its content is `text`, `times` over.
struct ZipPart {
  std::string name;
  std::string text;
  std::size_t times = 1;
  std::optional<std::size_t> stated_size;  ///< To lie about it.
  unsigned flags = 0;
};

inline std::string little_endian(std::uint64_t value, int bytes) {
  std::string text;
  for (int each = 0; each < bytes; ++each) text += static_cast<char>(value >> (8 * each));
  return text;
}

/// Deflate blocks that stand alone, so that they can be repeated without packing them again.
inline std::string deflated_blocks(std::string text) {
  z_stream stream{};
  deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, static_cast<uInt>(text.size())) + 16, '\0');
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FULL_FLUSH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

inline std::string zip_of(const std::vector<ZipPart>& parts) {
  std::string entries;
  std::string directory;
  for (const ZipPart& part : parts) {
    const std::string blocks = deflated_blocks(part.text);
    const uLong once = crc32_z(0, reinterpret_cast<const Bytef*>(part.text.data()), part.text.size());
    std::string packed;
    uLong crc = 0;
    for (std::size_t each = 0; each < part.times; ++each) {
      packed += blocks;
      crc = crc32_combine(crc, once, static_cast<z_off_t>(part.text.size()));
    }
    packed += little_endian(3, 2);  // An empty last block.
    const std::string fields = little_endian(20, 2) + little_endian(part.flags, 2) + little_endian(Z_DEFLATED, 2) +
                               little_endian(0, 4) + little_endian(crc, 4) + little_endian(packed.size(), 4) +
                               little_endian(part.stated_size.value_or(part.text.size() * part.times), 4) +
                               little_endian(part.name.size(), 4);
    directory += fmt::format("PK\x01\x02{}{}{}{}{}", little_endian(20, 2), fields, std::string(10, '\0'),
                             little_endian(entries.size(), 4), part.name);
    entries += fmt::format("PK\x03\x04{}{}{}", fields, part.name, packed);
  }
  return entries + directory + "PK\x05\x06" + little_endian(0, 4) + little_endian(parts.size(), 2) +
         little_endian(parts.size(), 2) + little_endian(directory.size(), 4) + little_endian(entries.size(), 4) +
         little_endian(0, 2);
}

/// The XML of a workbook that a test makes.
struct TestWorkbook {
  std::vector<std::pair<std::string, std::string>> sheets;  ///< The attributes of each, and its rows.
  std::string strings;
  std::string styles;
  std::string properties;

  /// The last sheet's part comes last.
  std::vector<ZipPart> parts() const {
    std::vector<ZipPart> all{{"xl/workbook.xml", "<workbook><workbookPr " + properties + "/><sheets>"},
                             {"xl/_rels/workbook.xml.rels",
                              R"(<Relationships><Relationship Id="s" Type="x/sharedStrings" Target="/xl/strings.xml"/>)"
                              R"(<Relationship Id="t" Type="x/styles" Target="../xl/styles.xml"/>)"},
                             {"xl/strings.xml", "<sst>" + strings + "</sst>"},
                             {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    for (const auto& [attributes, rows] : sheets) {
      const std::size_t id = all.size();
      all[0].text += fmt::format(R"(<sheet {} r:id="r{}"/>)", attributes, id);
      all[1].text += fmt::format(R"(<Relationship Id="r{0}" Type="x/worksheet" Target="sheets/{0}.xml"/>)", id);
      all.push_back(
          {fmt::format("xl/sheets/{}.xml", id), "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"});
    }
    all[0].text += "</sheets></workbook>";
    all[1].text += "</Relationships>";
    return all;
  }

  std::string bytes() const { return zip_of(parts()); }
};

/// Rows of inline strings, from lines whose cells are divided by commas and never empty.
inline std::string inline_rows(std::string_view table) {
  std::string xml;
  for (const std::string_view line : split(table, '\n')) {
    xml += "<row>";
    for (const std::string_view cell : split(line, ','))
      xml += fmt::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", cell);
    xml += "</row>";
  }
  return xml;
}

}  // namespace loftwire::formats::shotfile
