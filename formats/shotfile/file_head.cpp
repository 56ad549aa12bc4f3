#include "formats/shotfile/file_head.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace loftwire::formats::shotfile {
namespace {

using std::string_view_literals::operator""sv;

constexpr std::streamsize file_piece_bytes = std::streamsize{64} * 1024;

struct OtherFormat {
  std::string_view signature;
  std::string_view name;
  std::string_view way_out;
  std::size_t offset = 0;
};

constexpr std::string_view export_instead = "export the shots from the monitor's app as CSV";
constexpr std::string_view unpack_first = "unpack it, and choose the CSV, .xlsx or JSON files in it";
constexpr std::string_view save_again = "open it in a spreadsheet program, and save it as .xlsx or CSV";

constexpr auto other_formats = std::to_array<OtherFormat>({
    {"%PDF-", "a PDF document", export_instead},
    {"\x89PNG", "a PNG picture", export_instead},
    {"\xff\xd8\xff", "a JPEG picture", export_instead},
    {"GIF87a", "a GIF picture", export_instead},
    {"GIF89a", "a GIF picture", export_instead},
    {"II*\0"sv, "a TIFF picture", export_instead},
    {"MM\0*"sv, "a TIFF picture", export_instead},
    {"\0\0\0\0"sv, "a BMP picture or another binary file", export_instead, 6},
    {"WEBPVP8", "a WebP picture", export_instead, 8},
    {"ftyphei", "a HEIC picture", export_instead, 4},
    {"ftyp", "a picture or a video", export_instead, 4},
    {"{\\rtf", "a rich text document (.rtf)", "save it as plain text"},
    {"SQLite format 3", "an SQLite database", "export its shots as CSV, or if it is a backup, use loftwire restore"},
    {"\x1f\x8b", "a gzip archive", unpack_first},
    {"7z\xbc\xaf", "a 7-Zip archive", unpack_first},
    {"Rar!\x1a", "a RAR archive", unpack_first},
});

/// Excel keeps both its old workbooks and its encrypted ones in a compound file, whose streams have UTF-16 names.
[[noreturn]] void refuse_compound_file(std::string_view bytes) {
  if (bytes.find("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"sv) != std::string_view::npos) {
    throw InputError("it is an encrypted workbook; open it, and save it without a password or as CSV");
  }
  throw InputError(fmt::format("it is an old Excel workbook (.xls), or another old Office file; {}", save_again));
}

}  // namespace

std::optional<char> FileHead::peek(std::size_t offset) {
  while (held_.size() <= offset) {
    const int_type byte = source_.sbumpc();
    if (byte == traits_type::eof()) return std::nullopt;
    held_ += traits_type::to_char_type(byte);
  }
  return held_[offset];
}

std::string FileHead::signature() {
  constexpr std::size_t max_signature_bytes = 20;
  std::string bytes;
  while (bytes.size() < max_signature_bytes) {
    const char byte = peek(bytes.size()).value_or('\n');
    if (byte == '\n' || byte == '\r') break;
    bytes += byte;
  }
  return bytes;
}

std::string FileHead::read_all() {
  std::string bytes = std::exchange(held_, {});
  std::string piece(file_piece_bytes, '\0');
  while (const auto size = static_cast<std::size_t>(source_.sgetn(piece.data(), file_piece_bytes))) {
    if (bytes.size() + size > max_whole_file_bytes) {
      throw InputError(
          fmt::format("it is over {} MiB; split it, or save its shots as CSV", max_whole_file_bytes / 1024 / 1024));
    }
    bytes.append(piece, 0, size);
  }
  return bytes;
}

FileHead::int_type FileHead::underflow() {
  const bool replays = eback() == nullptr && !held_.empty();
  if (!replays) {
    if (source_.sgetc() == traits_type::eof()) return traits_type::eof();
    const std::streamsize ready = std::clamp<std::streamsize>(source_.in_avail(), 1, file_piece_bytes);
    held_.resize(ready);
    held_.resize(source_.sgetn(held_.data(), ready));
  }
  setg(held_.data(), held_.data(), held_.data() + held_.size());
  return traits_type::to_int_type(held_[0]);
}

bool is_zip_archive(FileHead& file) {
  const std::string start = file.signature();
  return start.starts_with("PK\x03\x04") || start.starts_with("PK\x05\x06");
}

void refuse_other_formats(FileHead& file) {
  const std::string start = file.signature();
  if (start.starts_with("\xd0\xcf\x11\xe0")) refuse_compound_file(file.read_all());
  for (const auto& [signature, name, way_out, offset] : other_formats) {
    if (start.size() >= offset && start.substr(offset).starts_with(signature)) {
      throw InputError(fmt::format("it is {}; {}", name, way_out));
    }
  }
  // Some apps save a web page or XML under the name .xls.
  const std::string text = lower_case(start.substr(start.starts_with("\xef\xbb\xbf") ? 3 : 0));
  for (const std::string_view tag : {"<?xml", "<!doctype", "<html", "<table"}) {
    if (text.starts_with(tag)) throw InputError(fmt::format("it is a web page or an XML file; {}", save_again));
  }
}

}  // namespace loftwire::formats::shotfile
