#pragma once

#include <memory>
#include <string>

#include "base/text.hpp"
#include "formats/workbook/zip_archive.hpp"
#include "formats/xml/xml_reader.hpp"

namespace loftwire::formats::workbook {

/// `archive` must outlive the reader. Throws InputError.
inline XmlReader xml_part(ZipArchive& archive, const std::string& part) {
  const auto entry = std::make_shared<ZipEntry>(archive.open(part));
  return {[entry](std::span<char> buffer) { return entry->read(buffer); }, "the workbook's part " + printable(part, 60),
          "save the workbook again, or as CSV"};
}

}  // namespace loftwire::formats::workbook
