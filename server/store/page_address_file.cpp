#include "server/store/page_address_file.hpp"

#include <fstream>

#include <spdlog/spdlog.h>

#include "config/file.hpp"

namespace loftwire::server {
namespace {

constexpr const char* page_address_name = "page-address";

}  // namespace

PageAddressFile::PageAddressFile(const std::filesystem::path& data_dir) : file_(data_dir / page_address_name) {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

PageAddressFile::~PageAddressFile() {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

void PageAddressFile::write(const std::string& url) const {
  try {
    config::write_file(file_, url);
  } catch (const std::runtime_error& error) {
    spdlog::warn("{}", error.what());  // A full disk must not keep the server from starting.
  }
}

std::optional<std::string> PageAddressFile::read(const std::filesystem::path& data_dir) {
  std::string url;
  std::getline(std::ifstream(data_dir / page_address_name), url);
  return url.starts_with("http://") ? std::optional(url) : std::nullopt;
}

}  // namespace loftwire::server
