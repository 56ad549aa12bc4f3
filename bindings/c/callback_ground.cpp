#include "bindings/c/callback_ground.hpp"

#include <cmath>
#include <utility>

#include "bindings/c/checks.hpp"

namespace loftwire::c_api {
namespace {

constexpr double max_height_m = 10'000;

thread_local ShotWatch* current_watch = nullptr;

}  // namespace

ShotWatch::ShotWatch() : outer_(std::exchange(current_watch, this)) {}

ShotWatch::~ShotWatch() { current_watch = outer_; }

lw_result ShotWatch::result() const { return failure_ == nullptr ? LW_OK : fail(LW_WORLD_FAILED, "%s", failure_); }

bool ShotWatch::allows_call() {
  if (failure_ == nullptr && ++calls_ > max_calls)
    failure_ = "the ball did not settle within two million callbacks; the ground may be too rough";
  return failure_ == nullptr;
}

double CallbackGround::height_at(physics::Point point) const {
  ShotWatch& watch = *current_watch;
  if (!watch.allows_call() || def_.height == nullptr) return watch.last_height_m_;
  const double height_m = def_.height(def_.context, point.x, point.z);
  if (std::abs(height_m) <= max_height_m) {
    watch.last_height_m_ = height_m;
  } else {
    watch.failure_ = "the height callback must give a number within 10,000 m of 0";
  }
  return watch.last_height_m_;
}

std::optional<physics::Surface> CallbackGround::surface_at(physics::Point point) const {
  ShotWatch& watch = *current_watch;
  if (!watch.allows_call()) return physics::Surface::water;
  const std::int32_t surface = def_.surface == nullptr ? -1 : def_.surface(def_.context, point.x, point.z);
  if (surface == -1) return std::nullopt;
  if (surface >= 0 && std::cmp_less(surface, physics::surface_names.size()))
    return static_cast<physics::Surface>(surface);
  watch.failure_ = "the surface callback must give one of the surfaces, or -1";
  return physics::Surface::water;
}

}  // namespace loftwire::c_api
