#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "server/core/rights.hpp"
#include "server/core/storage.hpp"

namespace loftwire::server {

/// Which bays are booked, and how many customers each has had. It saves each change.
class Tenancies {
 public:
  using Watcher = std::function<void()>;

  Tenancies(Storage& storage, std::map<std::string, golf::Tenancy> saved)
      : storage_(storage), by_bay_(std::move(saved)) {}

  const std::map<std::string, golf::Tenancy>& all() const { return by_bay_; }
  golf::Tenancy of(const std::string& bay) const;
  void set(const std::string& bay, const golf::Tenancy& tenancy);

  /// False for the rights of a customer who has gone.
  bool is_current(const Rights& rights) const;
  /// Throws Error unless they are.
  void require_current(const Rights& rights) const;
  /// Calls a watcher once, when the bay's customer next changes, if it still exists.
  void watch(const std::string& bay, const std::shared_ptr<Watcher>& watcher);

 private:
  Storage& storage_;
  std::map<std::string, golf::Tenancy> by_bay_;
  std::map<std::string, std::vector<std::weak_ptr<Watcher>>> watchers_;
};

}  // namespace loftwire::server
