#pragma once

#include <cstddef>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

namespace loftwire::formats::shotfile {

/// A workbook or a Foresight session is held in memory while it is read, and may be this large.
inline constexpr std::size_t max_whole_file_bytes = std::size_t{64} * 1024 * 1024;

/// Lets the start of a stream be looked at, and then gives the whole stream from its first byte. It waits for no byte
/// that was not asked for, so it can follow a pipe.
class FileHead final : public std::streambuf {
 public:
  /// `source` must outlive this.
  explicit FileHead(std::streambuf& source) : source_(source) {}

  /// The byte at `offset`, or nothing past the end. It may be used only before the stream is read.
  std::optional<char> peek(std::size_t offset);
  /// The first few bytes, up to a line end. They are enough to hold the signature of any format.
  std::string signature();
  /// The whole stream. Throws InputError if it is over max_whole_file_bytes.
  std::string read_all();

 private:
  int_type underflow() override;

  std::streambuf& source_;
  std::string held_;
};

/// Whether the file is a zip archive, as a workbook is.
bool is_zip_archive(FileHead& file);

/// Throws InputError, with the way out, if the file is of a known format that holds no table that can be read.
void refuse_other_formats(FileHead& file);

}  // namespace loftwire::formats::shotfile
