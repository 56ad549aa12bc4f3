#pragma once

#include <memory>

#include "protocol/http/site_policy.hpp"
#include "server/http/router.hpp"
#include "server/stream/stream_services.hpp"

namespace loftwire::server {

/// All that the HTTP port offers, and to whom.
class Site {
 public:
  /// `services` are for WebSockets.
  Site(const Router& router, const StreamServices& services);

  /// Shared by the requests that may hold a large body, and so a count of them.
  struct UploadPlace {};

  /// A request that may go on. A preflight or a WebSocket's handshake has no route.
  struct Admission {
    const Route* route = nullptr;
    std::string id;
    Rights rights;
    std::shared_ptr<UploadPlace> upload_place;
  };

  /// Judges a request by its head. Throws Error.
  Admission admit(const protocol::http::Request& request, const Endpoints& from) const;

  /// Adds what every answer to this request carries, such as leave for an allowed page to read it.
  void add_headers(const protocol::http::Request& request, protocol::http::Response& response) const;

  const StreamServices& services() const { return services_; }

 private:
  const Router& router_;
  const StreamServices& services_;
  protocol::http::SitePolicy policy_;
  std::shared_ptr<UploadPlace> upload_place_ = std::make_shared<UploadPlace>();
};

}  // namespace loftwire::server
