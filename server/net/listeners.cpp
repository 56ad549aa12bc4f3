#include "server/net/listeners.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace loftwire::server {

void Listeners::listen(const std::vector<std::string>& addresses, const std::vector<Wish>& wishes,
                       std::string_view one_needed) {
  const Listeners before = *this;
  entries_ = release_unwanted(addresses, wishes);
  addresses_ = addresses;
  try {
    open_all();
    if (!one_needed.empty() && ports_of(one_needed).empty()) throw Error(ErrorKind::conflict, problems_.front());
  } catch (const Error&) {
    go_back_to(before);
    throw;
  }
}

std::vector<int> Listeners::ports_of(std::string_view setting) const {
  std::vector<int> ports;
  for (const Entry& entry : entries_) {
    if (entry.open && entry.wish.setting == setting) ports.push_back(entry.port);
  }
  return ports;
}

std::vector<Listeners::Entry> Listeners::release_unwanted(const std::vector<std::string>& addresses,
                                                          const std::vector<Wish>& wishes) {
  std::vector<Entry> wanted;
  for (const Wish& wish : wishes) {
    Entry& entry = wanted.emplace_back(Entry{wish, wish.port});
    const auto old = std::ranges::find_if(entries_, [&](const Entry& each) {
      return each.open && each.wish.setting == wish.setting && (each.wish.port == wish.port || each.port == wish.port);
    });
    if (old == entries_.end()) continue;
    entry.port = old->port;
    entry.wish.needed = true;
    entry.open = addresses == addresses_;
    if (!entry.open) old->wish.acceptor->stop_listening(old->port);
    entries_.erase(old);
  }
  for (const Entry& entry : entries_) {
    if (entry.open) entry.wish.acceptor->stop_listening(entry.port);
  }
  return wanted;
}

void Listeners::go_back_to(const Listeners& before) {
  std::vector<Wish> same_ports;
  for (const Entry& entry : before.entries_)
    same_ports.push_back({entry.wish.acceptor, entry.wish.setting, entry.port});
  entries_ = release_unwanted(before.addresses_, same_ports);
  addresses_ = before.addresses_;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    entries_[i].wish = before.entries_[i].wish;
    entries_[i].wish.needed = false;
  }
  open_all();
}

void Listeners::open_all() {
  problems_.clear();
  for (Entry& entry : entries_) {
    try {
      if (!entry.open) entry.port = entry.wish.acceptor->listen(addresses_, entry.port, entry.wish.other_port_advice);
      entry.open = true;
    } catch (const Error& error) {
      if (entry.wish.needed) throw;
      problems_.emplace_back(error.what());
    }
  }
}

}  // namespace loftwire::server
