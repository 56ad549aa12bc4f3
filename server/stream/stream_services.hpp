#pragma once

#include "config/settings.hpp"
#include "server/core/core.hpp"
#include "server/net/access.hpp"
#include "server/store/store_writer.hpp"
#include "server/stream/fan_out.hpp"

namespace loftwire::server {

/// What a stream's client reaches. All outlive every connection.
struct StreamServices {
  const config::Settings& settings;
  const Access& access;
  EventLoop& loop;
  FanOut& fan_out;
  Core& core;
  const StoreWriter& store_writer;
};

}  // namespace loftwire::server
