#pragma once

#include "golf/shot.hpp"
#include "physics/diagnostics.hpp"
#include "protocol/json/diagnostics.hpp"
#include "protocol/json/shot_messages.hpp"
#include "server/http/routes/parameters.hpp"

namespace loftwire::server {

/// What a query may ask for beside a summary.
struct ShotExtras {
  explicit ShotExtras(const protocol::http::Request& request)
      : path(flag_parameter(request, "path")), diagnostics(flag_parameter(request, "diagnostics")) {}

  /// Adds them to an open summary, and closes it.
  protocol::http::Response after(JsonWriter out, const golf::Shot& shot, const physics::Trajectory& trajectory) const {
    if (path) {
      protocol::add_path(out.key("path").begin_object(), trajectory);
      out.end_object();
    }
    if (diagnostics)
      protocol::write_diagnostics(out.key("diagnostics"), physics::diagnose(trajectory, shot.conditions));
    return protocol::http::Response::json(out.end_object().take());
  }

  bool any() const { return path || diagnostics; }

  bool path;
  bool diagnostics;
};

}  // namespace loftwire::server
