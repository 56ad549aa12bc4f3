#include "tests/support/socket.hpp"

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include <arpa/inet.h>
#include <linux/filter.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/process.hpp"

namespace loftwire::test {
namespace {

sockaddr_in ipv4_endpoint(const std::string& address, int port) {
  sockaddr_in endpoint{.sin_family = AF_INET, .sin_port = htons(static_cast<std::uint16_t>(port))};
  inet_pton(AF_INET, address.c_str(), &endpoint.sin_addr);
  return endpoint;
}

template <typename Value>
void set_socket_option(int descriptor, int level, int option, const Value& value) {
  setsockopt(descriptor, level, option, &value, sizeof value);
}

}  // namespace

Socket::Socket(int port, const Options& options) : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const timeval timeout{.tv_sec = patience.count()};
  set_socket_option(descriptor_, SOL_SOCKET, SO_RCVTIMEO, timeout);
  set_socket_option(descriptor_, SOL_SOCKET, SO_SNDTIMEO, timeout);
  set_socket_option(descriptor_, IPPROTO_TCP, TCP_NODELAY, 1);
  if (options.receive_buffer_bytes > 0) {
    set_socket_option(descriptor_, SOL_SOCKET, SO_RCVBUF, options.receive_buffer_bytes);
  }
  const sockaddr_in local = ipv4_endpoint(options.from, 0);
  const sockaddr_in remote = ipv4_endpoint("127.0.0.1", port);
  if (bind(descriptor_, reinterpret_cast<const sockaddr*>(&local), sizeof local) != 0 ||
      connect(descriptor_, reinterpret_cast<const sockaddr*>(&remote), sizeof remote) != 0) {
    const int error = errno;
    close(descriptor_);
    throw std::system_error(error, std::generic_category(), "connect");
  }
}

Socket::Socket(Accepted accepted) : descriptor_(accepted.descriptor) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "accept");
  set_socket_option(descriptor_, IPPROTO_TCP, TCP_NODELAY, 1);
}

Listener::Listener() : holder_(bound_socket()) {
  sockaddr_in local{};
  socklen_t size = sizeof local;
  getsockname(holder_, reinterpret_cast<sockaddr*>(&local), &size);
  port_ = ntohs(local.sin_port);
}

Listener::~Listener() {
  stop_listening();
  close(holder_);
}

// Connections that it accepts inherit the time-out.
int Listener::bound_socket() const {
  const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  set_socket_option(descriptor, SOL_SOCKET, SO_REUSEADDR, 1);
  set_socket_option(descriptor, SOL_SOCKET, SO_RCVTIMEO, timeval{.tv_sec = patience.count()});
  const sockaddr_in local = ipv4_endpoint("127.0.0.1", port_);
  if (bind(descriptor, reinterpret_cast<const sockaddr*>(&local), sizeof local) != 0) {
    throw std::system_error(errno, std::generic_category(), "bind");
  }
  return descriptor;
}

void Listener::listen() { ::listen(listening_ = bound_socket(), 8); }

void Listener::stop_listening() {
  if (listening_ >= 0) close(std::exchange(listening_, -1));
}

std::unique_ptr<Socket> Listener::accept() const {
  return std::unique_ptr<Socket>(new Socket(Socket::Accepted{accept4(listening_, nullptr, nullptr, SOCK_CLOEXEC)}));
}

Socket::~Socket() { close(descriptor_); }

void Socket::send(std::string_view bytes) const {
  if (!offer(bytes)) throw std::system_error(errno, std::generic_category(), "send");
}

bool Socket::offer(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && (errno == EPIPE || errno == ECONNRESET)) return false;
    if (sent < 0) throw std::system_error(errno, std::generic_category(), "send");
    bytes.remove_prefix(sent);
  }
  return true;
}

bool Socket::readable() const {
  pollfd wanted{.fd = descriptor_, .events = POLLIN};
  return poll(&wanted, 1, 0) > 0;
}

std::string Socket::receive() const {
  std::array<char, 65536> buffer;
  const ssize_t size = recv(descriptor_, buffer.data(), buffer.size(), 0);
  if (size < 0 && errno != ECONNRESET) throw std::system_error(errno, std::generic_category(), "receive");
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::string Socket::receive_to_end() const {
  std::string all;
  for (std::string more = receive(); !more.empty(); more = receive()) all += more;
  return all;
}

void Socket::receive_until(std::string_view wanted) const {
  for (std::string all; all.find(wanted) == std::string::npos;) {
    const std::string more = receive();
    if (more.empty()) throw std::runtime_error("never saw \"" + std::string(wanted) + "\" in:\n" + all.substr(0, 4000));
    all += more;
  }
}

void Socket::half_close() const { shutdown(descriptor_, SHUT_WR); }

void Socket::reset_on_close() const { set_socket_option(descriptor_, SOL_SOCKET, SO_LINGER, linger{1, 0}); }

void Socket::vanish() const {
  sock_filter drop_all{.code = BPF_RET | BPF_K, .k = 0};
  set_socket_option(descriptor_, SOL_SOCKET, SO_ATTACH_FILTER, sock_fprog{1, &drop_all});
}

int Socket::local_port() const {
  sockaddr_in local{};
  socklen_t size = sizeof local;
  getsockname(descriptor_, reinterpret_cast<sockaddr*>(&local), &size);
  return ntohs(local.sin_port);
}

}  // namespace loftwire::test
