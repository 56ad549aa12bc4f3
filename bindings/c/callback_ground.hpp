#pragma once

#include <optional>

#include "bindings/c/loftwire.h"
#include "physics/terrain/terrain_plan.hpp"

namespace loftwire::c_api {

/// Keeps watch over the callbacks during one shot on this thread. Once one has failed, or has been asked too often,
/// they are asked no more: the ground is level water, in which every shot ends.
class ShotWatch {
 public:
  static constexpr int max_calls = 2'000'000;

  ShotWatch();
  ~ShotWatch();
  ShotWatch(const ShotWatch&) = delete;
  ShotWatch& operator=(const ShotWatch&) = delete;

  /// It sets the last error if a callback failed.
  lw_result result() const;

 private:
  friend class CallbackGround;

  bool allows_call();

  ShotWatch* outer_;  ///< A callback may play a shot of its own.
  int calls_ = 0;
  double last_height_m_ = 0;
  const char* failure_ = nullptr;
};

/// A caller's callbacks as the physics asks for ground. It is asked only while a ShotWatch lives.
class CallbackGround final : public physics::GroundSource {
 public:
  explicit CallbackGround(const lw_world_def& def) : def_(def) {}

  double height_at(physics::Point point) const override;
  std::optional<physics::Surface> surface_at(physics::Point point) const override;
  double detail_m() const override { return def_.detail_m; }

 private:
  lw_world_def def_;
};

}  // namespace loftwire::c_api
