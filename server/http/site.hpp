#pragma once

#include "protocol/http/site_policy.hpp"
#include "server/http/router.hpp"
#include "server/services.hpp"

namespace loftwire::server {

/// All that the HTTP port offers, and to whom.
class Site {
 public:
  explicit Site(const Services& services);

  /// A request that may go on. A preflight or a WebSocket's handshake has no route.
  struct Admission {
    const Route* route = nullptr;
    std::string id;
    Rights rights;
  };

  /// Judges a request by its head. Throws http::Error.
  Admission admit(const protocol::http::Request& request, const Endpoints& from) const;

  /// Adds what every answer to this request carries, such as leave for an allowed page to read it.
  void add_headers(const protocol::http::Request& request, protocol::http::Response& response) const;

  const Services& services() const { return services_; }

 private:
  const Services& services_;
  protocol::http::SitePolicy policy_;
  Router router_;
};

}  // namespace loftwire::server
