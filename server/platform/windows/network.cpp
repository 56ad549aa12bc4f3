#include "server/platform/network.hpp"

#include <array>
#include <mutex>
#include <span>

#include <fmt/core.h>

#include "server/platform/windows/win32.hpp"

// This needs winsock2.h before it.
#include <ws2tcpip.h>
// These need that in turn.
#include <iphlpapi.h>
#include <mstcpip.h>
#include <tlhelp32.h>

namespace loftwire::server::platform {
namespace {

/// Memory that is aligned for any of the system's tables.
using TableBuffer = std::vector<std::uint64_t>;

/// Calls `read` with more and more room until its table fits. The result is empty if it fails.
template <typename Read>
TableBuffer read_system_table(Read read) {
  ULONG bytes = 16384;
  for (int tries = 0; tries < 4; ++tries) {
    TableBuffer buffer(bytes / sizeof(std::uint64_t) + 1);
    if (read(buffer.data(), &bytes) == NO_ERROR) return buffer;
  }
  return {};
}

template <typename Table>
std::optional<DWORD> other_process_listening(ULONG family, int port, bool we_listen) {
  const TableBuffer buffer = read_system_table([family](void* room, ULONG* bytes) {
    return GetExtendedTcpTable(room, bytes, FALSE, family, TCP_TABLE_OWNER_PID_LISTENER, 0);
  });
  if (buffer.empty()) return std::nullopt;
  const auto* table = reinterpret_cast<const Table*>(buffer.data());
  for (const auto& row : std::span(&table->table[0], table->dwNumEntries)) {
    const bool ours = row.dwOwningPid == GetCurrentProcessId() || (we_listen && row.dwOwningPid == 0);
    if (ntohs(static_cast<u_short>(row.dwLocalPort)) == port && !ours) return row.dwOwningPid;
  }
  return std::nullopt;
}

std::string name_of_process(DWORD id) {
  const Handle processes = own_handle(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
  PROCESSENTRY32W entry{.dwSize = sizeof entry};
  for (BOOL more = Process32FirstW(processes.get(), &entry); more != 0;
       more = Process32NextW(processes.get(), &entry)) {
    if (id != 0 && entry.th32ProcessID == id) return fmt::format("{} (process {})", to_utf8(entry.szExeFile), id);
  }
  return "another program";
}

std::vector<std::string> list_lan_addresses() {
  const TableBuffer buffer = read_system_table([](void* room, ULONG* bytes) {
    return GetAdaptersAddresses(
        AF_INET, GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER,
        nullptr, static_cast<IP_ADAPTER_ADDRESSES*>(room), bytes);
  });
  if (buffer.empty()) return {};
  // An adapter with no gateway is usually a virtual machine's, or the launch monitor's own network.
  std::vector<std::string> with_gateway;
  std::vector<std::string> others;
  const auto* adapter = reinterpret_cast<const IP_ADAPTER_ADDRESSES*>(buffer.data());
  for (; adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      const auto* address = reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr);
      (adapter->FirstGatewayAddress != nullptr ? with_gateway : others)
          .emplace_back(inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()));
    }
  }
  with_gateway.insert(with_gateway.end(), others.begin(), others.end());
  return with_gateway;
}

void set_socket_option(Socket socket, int level, int option, DWORD value) {
  setsockopt(socket, level, option, reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace

std::string host_name() {
  std::array<wchar_t, 256> name{};
  DWORD size = name.size();
  GetComputerNameExW(ComputerNameDnsHostname, name.data(), &size);
  return to_utf8(name.data());
}

// Listing the adapters can take tens of milliseconds, so the answer is kept for a while.
std::vector<std::string> lan_addresses() {
  static std::mutex mutex;
  static std::vector<std::string> addresses;
  static std::chrono::steady_clock::time_point good_until;
  const std::scoped_lock lock(mutex);
  if (std::chrono::steady_clock::now() < good_until) return addresses;
  good_until = std::chrono::steady_clock::now() + std::chrono::seconds(15);
  return addresses = list_lan_addresses();
}

// Only an address of its own can be bound.
bool is_own_address(const std::string& address) {
  const addrinfo wanted{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_DGRAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(address.c_str(), nullptr, &wanted, &found) != 0) return false;
  const SOCKET probe = socket(found->ai_family, SOCK_DGRAM, 0);
  const bool own = bind(probe, found->ai_addr, static_cast<int>(found->ai_addrlen)) == 0;
  closesocket(probe);
  freeaddrinfo(found);
  return own;
}

std::optional<std::string> other_listener_on(int port, bool we_listen) {
  std::optional<DWORD> process = other_process_listening<MIB_TCPTABLE_OWNER_PID>(AF_INET, port, we_listen);
  if (!process) process = other_process_listening<MIB_TCP6TABLE_OWNER_PID>(AF_INET6, port, we_listen);
  return process ? std::optional(name_of_process(*process)) : std::nullopt;
}

// A plain socket cannot bind an address that another has. SO_REUSEADDR would let it, and SO_EXCLUSIVEADDRUSE would keep
// us from binding again while a connection lives, which letting other devices in and restoring a backup both need.
void make_exclusive(Socket /*socket*/) {}

std::string_view advice_on_denied_port() {
  return "Windows may have reserved it, as it does for Hyper-V. Choose another port";
}

void limit_delivery(Socket socket, std::chrono::milliseconds limit) {
  constexpr int tcp_maxrt = 5;  // MinGW 10 lacks this name.
  set_socket_option(socket, IPPROTO_TCP, tcp_maxrt,
                    static_cast<DWORD>(std::chrono::ceil<std::chrono::seconds>(limit).count()));
}

// Windows always sends ten probes.
void tune_keep_alive(Socket socket) {
  tcp_keepalive times{.onoff = 1, .keepalivetime = 30'000, .keepaliveinterval = 3'000};
  DWORD unused = 0;
  WSAIoctl(socket, SIO_KEEPALIVE_VALS, &times, sizeof times, nullptr, 0, &unused, nullptr, nullptr);
}

}  // namespace loftwire::server::platform
