#include "server/core/tenancies.hpp"

#include <utility>

namespace loftwire::server {

golf::Tenancy Tenancies::of(const std::string& bay) const {
  const auto found = by_bay_.find(bay);
  return found == by_bay_.end() ? golf::Tenancy() : found->second;
}

void Tenancies::set(const std::string& bay, const golf::Tenancy& tenancy) {
  const bool same_customer = std::exchange(by_bay_[bay], tenancy).customer == tenancy.customer;
  storage_.save_tenancy(bay, tenancy);
  if (same_customer) return;
  for (const std::weak_ptr<Watcher>& each : std::exchange(watchers_[bay], {})) {
    if (const std::shared_ptr<Watcher> watcher = each.lock()) (*watcher)();
  }
}

bool Tenancies::is_current(const Rights& rights) const {
  return !rights.customer || rights.customer == of(rights.bay.value()).customer;
}

void Tenancies::require_current(const Rights& rights) const {
  if (!is_current(rights)) throw Error(ErrorKind::unauthenticated, "this token ended with its booking");
}

void Tenancies::watch(const std::string& bay, const std::shared_ptr<Watcher>& watcher) {
  std::erase_if(watchers_[bay], [](const std::weak_ptr<Watcher>& each) { return each.expired(); });
  watchers_[bay].push_back(watcher);
}

}  // namespace loftwire::server
