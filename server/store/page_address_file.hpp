#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace loftwire::server {

/// A file in the data folder that says where the running server's page is, for a second start to open. Make it only
/// while holding the folder: it first removes what a server that was killed has left.
class PageAddressFile {
 public:
  explicit PageAddressFile(const std::filesystem::path& data_dir);
  ~PageAddressFile();

  void write(const std::string& url) const;

  /// Nothing if the server is still starting. It means something only while a server holds the folder.
  static std::optional<std::string> read(const std::filesystem::path& data_dir);

 private:
  std::filesystem::path file_;
};

}  // namespace loftwire::server
