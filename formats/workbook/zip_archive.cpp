#include "formats/workbook/zip_archive.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <zip.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/workbook/limits.hpp"

namespace loftwire::formats::workbook {
namespace {

[[noreturn]] void refuse_damaged_zip(std::string_view cause) {
  throw InputError(fmt::format("it is a workbook or zip archive that is damaged or cut short ({}); export it again",
                               printable(cause)));
}

[[noreturn]] void refuse_unpacked_size() {
  throw InputError(fmt::format("the workbook unpacks to over {} MiB; split it, or save its shots as CSV",
                               max_unpacked_bytes / mebibyte));
}

/// libzip loads the whole directory before it can be asked its size, so the directory's marks are counted first.
void check_entry_count(std::string_view bytes) {
  std::size_t marks = 0;
  for (const std::string_view mark : {"PK\x01\x02", "PK\x05\x06"}) {
    for (auto at = bytes.find(mark); at != std::string_view::npos; at = bytes.find(mark, at + 1)) ++marks;
  }
  if (marks > max_entries + 1) {
    throw InputError(
        fmt::format("it is a workbook or zip archive of over {} entries; save its shots as CSV", max_entries));
  }
}

}  // namespace

ZipEntry::ZipEntry(zip_file* file, std::size_t size) : file_(file, zip_fclose), bytes_left_(size) {}

std::size_t ZipEntry::read(std::span<char> buffer) {
  const zip_int64_t result = zip_fread(file_.get(), buffer.data(), buffer.size());
  if (result < 0) refuse_damaged_zip(zip_file_strerror(file_.get()));
  const auto size = static_cast<std::size_t>(result);
  if (size > bytes_left_) refuse_damaged_zip("a part unpacks to more than its stated size");
  bytes_left_ -= size;
  return size;
}

ZipArchive::ZipArchive(std::string bytes) : bytes_(std::move(bytes)), archive_(nullptr, zip_discard) {
  check_entry_count(bytes_);
  zip_error_t error;
  zip_error_init(&error);
  const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> error_owner(&error, zip_error_fini);
  zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, &error);
  if (source != nullptr) archive_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
  if (archive_) return;
  zip_source_free(source);
  refuse_damaged_zip(zip_error_strerror(&error));
}

bool ZipArchive::has(const std::string& name) const {
  return zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

void ZipArchive::check_size() const {
  zip_uint64_t total = 0;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
    zip_stat_t entry;
    if (zip_stat_index(archive_.get(), index, 0, &entry) != 0) refuse_damaged_zip(zip_strerror(archive_.get()));
    if (entry.size > max_unpacked_bytes - total) refuse_unpacked_size();
    total += entry.size;
  }
}

ZipEntry ZipArchive::open(const std::string& name) {
  zip_stat_t entry;
  if (zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &entry) != 0) refuse_damaged_zip(name + " is missing");
  if (entry.encryption_method != ZIP_EM_NONE) {
    throw InputError("it is an encrypted workbook; open it, and save it without a password or as CSV");
  }
  if (entry.comp_method != ZIP_CM_STORE && entry.comp_method != ZIP_CM_DEFLATE) {
    refuse_damaged_zip(name + " is not packed as a workbook's parts are");
  }
  // This also counts a part that is opened again, as when many sheets name the same one.
  if (entry.size > max_unpacked_bytes - opened_bytes_) refuse_unpacked_size();
  const auto size = static_cast<std::size_t>(entry.size);
  opened_bytes_ += size;
  zip_file_t* file = zip_fopen_index(archive_.get(), entry.index, 0);
  if (file == nullptr) refuse_damaged_zip(zip_strerror(archive_.get()));
  return {file, size};
}

}  // namespace loftwire::formats::workbook
