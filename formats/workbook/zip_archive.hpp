#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

struct zip;
struct zip_file;

namespace loftwire::formats::workbook {

/// One entry of an archive, which is unpacked as it is read.
class ZipEntry {
 public:
  /// Fills the start of `buffer`, and says how much of it. That is 0 at the end. Throws InputError.
  std::size_t read(std::span<char> buffer);

 private:
  friend class ZipArchive;
  ZipEntry(zip_file* file, std::size_t size);

  std::unique_ptr<zip_file, int (*)(zip_file*)> file_;
  std::size_t bytes_left_;  ///< Of those that the archive states. One more is a fault.
};

/// A zip archive in memory. No more than max_unpacked_bytes can be read from it, whatever sizes it states.
class ZipArchive {
 public:
  /// Throws InputError if it is damaged, or has too many entries.
  explicit ZipArchive(std::string bytes);
  ZipArchive(const ZipArchive&) = delete;
  ZipArchive& operator=(const ZipArchive&) = delete;

  /// Names match in any case.
  bool has(const std::string& name) const;
  /// Throws InputError if the entries say that they unpack past the limit.
  void check_size() const;
  /// The archive must outlive the entry. Throws InputError.
  ZipEntry open(const std::string& name);

 private:
  std::string bytes_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::size_t opened_bytes_ = 0;
};

}  // namespace loftwire::formats::workbook
