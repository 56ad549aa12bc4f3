#include "server/platform/files.hpp"

#include <array>
#include <system_error>

#include "server/platform/windows/win32.hpp"

// These need windows.h before them.
#include <aclapi.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

namespace loftwire::server::platform {

File create_new_file(const std::filesystem::path& path) {
  const int descriptor =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  return {descriptor < 0 ? nullptr : _fdopen(descriptor, "wb"), std::fclose};
}

std::uintmax_t present_size(const std::filesystem::path& file) {
  const Handle opened = own_handle(CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                               nullptr, OPEN_EXISTING, 0, nullptr));
  LARGE_INTEGER size{};
  if (!opened || GetFileSizeEx(opened.get(), &size) == 0) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), "cannot read " + file.string());
  }
  return size.QuadPart;
}

void keep_private(const std::filesystem::path& path) {
  HANDLE token = nullptr;
  if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == 0) return;
  const Handle owned = own_handle(token);
  alignas(TOKEN_USER) std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  DWORD size = 0;
  if (GetTokenInformation(token, TokenUser, user.data(), user.size(), &size) == 0) return;

  EXPLICIT_ACCESSW this_user{.grfAccessPermissions = FILE_ALL_ACCESS,
                             .grfAccessMode = SET_ACCESS,
                             .grfInheritance = SUB_CONTAINERS_AND_OBJECTS_INHERIT};
  BuildTrusteeWithSidW(&this_user.Trustee, reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid);
  ACL* list = nullptr;
  if (SetEntriesInAclW(1, &this_user, nullptr, &list) != ERROR_SUCCESS) return;
  // A protected list inherits nothing from the folder above.
  SECURITY_DESCRIPTOR rights{};
  InitializeSecurityDescriptor(&rights, SECURITY_DESCRIPTOR_REVISION);
  SetSecurityDescriptorDacl(&rights, TRUE, list, FALSE);
  SetSecurityDescriptorControl(&rights, SE_DACL_PROTECTED, SE_DACL_PROTECTED);
  SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, &rights);
  LocalFree(list);
}

void sync_to_disk(const std::filesystem::path& path) {
  const Handle file =
      own_handle(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                             nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
  if (file) FlushFileBuffers(file.get());
}

std::optional<LockedFile> LockedFile::try_lock(const std::filesystem::path& path) {
  const int descriptor =
      _wsopen(path.c_str(), _O_RDWR | _O_CREAT | _O_BINARY | _O_NOINHERIT, _SH_DENYWR, _S_IREAD | _S_IWRITE);
  if (descriptor >= 0) return LockedFile(_fdopen(descriptor, "r+b"));
  if (_doserrno == ERROR_SHARING_VIOLATION) return std::nullopt;
  throw std::system_error(errno, std::generic_category(), "cannot open " + path.string());
}

std::string LockedFile::read() const {
  std::array<char, 64> bytes{};
  std::rewind(file_.get());
  return {bytes.data(), std::fread(bytes.data(), 1, bytes.size() - 1, file_.get())};
}

void LockedFile::overwrite(std::string_view bytes) const {
  std::rewind(file_.get());
  std::fwrite(bytes.data(), 1, bytes.size(), file_.get());
  std::fflush(file_.get());
}

}  // namespace loftwire::server::platform
