#pragma once

#include <string>
#include <vector>

#include "server/net/acceptor.hpp"

namespace loftwire::server {

/// Which acceptor listens on which port, and moving from one such arrangement to another.
class Listeners {
 public:
  struct Wish {
    Acceptor* acceptor = nullptr;
    std::string setting;  ///< The one that names the port.
    int port = 0;         ///< 0 is any free port, and keeps the one that it was given.
    bool needed = true;   ///< If not, a port that cannot be had is only noted as a problem.
    std::string other_port_advice;
  };

  /// Listens as wished, and no longer anywhere else. A port that is open already is disturbed only if the addresses
  /// change. If a needed or an open port cannot be had, it throws an Error and listens as it did before. So it does if
  /// no port at all of the setting `one_needed` can be had.
  void listen(const std::vector<std::string>& addresses, const std::vector<Wish>& wishes,
              std::string_view one_needed = {});

  std::vector<int> ports_of(std::string_view setting) const;
  /// Why each port that was passed over could not be had, and what to do about it.
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  struct Entry {
    Wish wish;
    int port = 0;  ///< The one that is, or is to be, listened on.
    bool open = false;
  };

  /// Closes what the new arrangement does not keep, and returns its entries.
  std::vector<Entry> release_unwanted(const std::vector<std::string>& addresses, const std::vector<Wish>& wishes);
  void go_back_to(const Listeners& before);
  void open_all();

  std::vector<std::string> addresses_;
  std::vector<Entry> entries_;
  std::vector<std::string> problems_;
};

}  // namespace loftwire::server
