#include "bindings/c/loftwire.h"

#include <cmath>
#include <new>

#include "bindings/c/callback_ground.hpp"
#include "bindings/c/checks.hpp"

// NOLINTBEGIN(readability-identifier-naming): these two names are the header's.
struct lw_world {
  std::shared_ptr<const loftwire::physics::Landscape> landscape;
};
struct lw_path {
  loftwire::physics::Trajectory trajectory;
};
// NOLINTEND(readability-identifier-naming)

namespace loftwire::c_api {
namespace {

static_assert(LW_SURFACE_DEEP_ROUGH == static_cast<int>(physics::Surface::deep_rough) &&
              LW_SURFACE_DEEP_ROUGH + 1 == physics::surface_names.size());
static_assert(LW_FIRMNESS_FIRM == static_cast<int>(physics::Firmness::firm) &&
              LW_PHASE_ROLL == static_cast<int>(physics::Phase::roll));
static_assert(LW_EVENT_HOLED == static_cast<int>(physics::EventKind::holed));

/// Runs the body of a function of the API, so that no exception leaves it.
template <typename Body>
lw_result guarded(Body body) noexcept {
#ifdef __cpp_exceptions
  try {
    return body();
  } catch (const std::bad_alloc&) {
    return fail(LW_NO_MEMORY, "there is not enough memory");
  } catch (...) {
    return fail(LW_WORLD_FAILED, "a callback threw an exception");
  }
#else
  return body();
#endif
}

lw_vec3 c_vector(physics::Vec3 vector) { return {vector.x, vector.y, vector.z}; }

lw_outcome c_outcome(const physics::Outcome& outcome) {
  return {.surface = static_cast<int>(outcome.surface),
          .holed = outcome.holed ? 1 : 0,
          .carry_m = outcome.carry_m,
          .total_m = outcome.total_m,
          .apex_m = outcome.apex_m,
          .offline_m = outcome.offline_m,
          .curve_m = outcome.curve_m,
          .hang_s = outcome.hang_s,
          .land_deg = outcome.land_deg,
          .land_speed_mps = outcome.land_speed_mps,
          .rest = c_vector(outcome.rest)};
}

/// Where and in what a shot is played.
struct Setting {
  physics::Conditions conditions;
  physics::Stance stance;

  lw_result read(const lw_conditions* given, const lw_world* world) {
    if (world != nullptr) conditions.landscape = world->landscape;
    return read_conditions(given, conditions, stance);
  }
};

template <typename Struct>
lw_result init_struct(const char* name, const Struct& defaults, Struct* given, std::size_t size) {
  const lw_result result = given == nullptr ? refuse_null(name) : check_size(name, size, first_size<Struct>);
  if (result == LW_OK) write_struct(defaults, given, size);
  return result;
}

lw_result create_world(const lw_world_def* given, lw_world*& world) {
  lw_world_def def{};
  if (const lw_result result = read_world_def(given, def); result != LW_OK) return result;
  physics::LandscapePlan plan;
  if (def.height != nullptr || def.surface != nullptr)
    plan.terrain.source = std::make_shared<const CallbackGround>(def);
  for (std::size_t cup = 0; cup < def.cup_count; ++cup)
    plan.cups.push_back({{def.cups[2 * cup], def.cups[2 * cup + 1]}});
  world = new lw_world{physics::landscape_of(std::move(plan))};
  return LW_OK;
}

lw_result simulate_all(const lw_launch* launches, std::size_t count, const Setting& setting, lw_outcome* outcomes) {
  if (check_struct("the launch", launches) != LW_OK || check_struct("the outcome", outcomes) != LW_OK)
    return LW_INVALID;
  const std::size_t launch_size = launches->size;
  const std::size_t outcome_size = outcomes->size;
  physics::Launch launch;
  const auto read = [&](std::size_t index) {
    return read_launch(reinterpret_cast<const char*>(launches) + index * launch_size, launch_size, launch);
  };
  const auto naming = [count](std::size_t index, lw_result result) {
    return count == 1 ? result : fail(result, "launch %.0f: %s", static_cast<double>(index), last_error());
  };
  for (std::size_t index = 0; index < count; ++index) {
    if (const lw_result result = read(index); result != LW_OK) return naming(index, result);
  }
  for (std::size_t index = 0; index < count; ++index) {
    read(index);
    ShotWatch watch;
    const physics::Outcome outcome = physics::outcome_of(launch, setting.conditions, setting.stance);
    if (watch.result() != LW_OK) return naming(index, LW_WORLD_FAILED);
    write_struct(c_outcome(outcome), reinterpret_cast<char*>(outcomes) + index * outcome_size, outcome_size);
  }
  return LW_OK;
}

/// `play` gives the trajectory in a setting. It is not called unless `start_is_read` is LW_OK.
template <typename Play>
lw_result create_path(lw_result start_is_read, const lw_conditions* conditions, const lw_world* world, lw_path** path,
                      Play play) {
  if (path == nullptr) return refuse_null("path");
  *path = nullptr;
  if (start_is_read != LW_OK) return start_is_read;
  return guarded([&] {
    Setting setting;
    if (const lw_result result = setting.read(conditions, world); result != LW_OK) return result;
    ShotWatch watch;
    physics::Trajectory trajectory = play(setting);
    if (watch.result() != LW_OK) return LW_WORLD_FAILED;
    *path = new lw_path{std::move(trajectory)};
    return LW_OK;
  });
}

template <typename Struct>
lw_result check_reading(const lw_path* path, const char* name, const Struct* into) {
  return path == nullptr ? refuse_null("path") : check_struct(name, into);
}

}  // namespace
}  // namespace loftwire::c_api

namespace api = loftwire::c_api;
namespace physics = loftwire::physics;

const char* lw_version() { return LOFTWIRE_VERSION; }

const char* lw_last_error() { return api::last_error(); }

lw_result lw_init_conditions(lw_conditions* conditions, size_t size) {
  return api::guarded([&] { return api::init_struct("the conditions", api::default_conditions(), conditions, size); });
}

lw_result lw_init_world_def(lw_world_def* def, size_t size) {
  return api::init_struct("the world's definition", lw_world_def{.detail_m = 1}, def, size);
}

lw_result lw_world_create(const lw_world_def* def, lw_world** world) {
  if (world == nullptr) return api::refuse_null("world");
  *world = nullptr;
  return api::guarded([&] { return api::create_world(def, *world); });
}

void lw_world_destroy(lw_world* world) { delete world; }

lw_result lw_simulate(const lw_launch* launch, const lw_conditions* conditions, const lw_world* world,
                      lw_outcome* outcome) {
  return lw_simulate_batch(launch, 1, conditions, world, outcome);
}

lw_result lw_simulate_batch(const lw_launch* launches, size_t count, const lw_conditions* conditions,
                            const lw_world* world, lw_outcome* outcomes) {
  return api::guarded([&] {
    api::Setting setting;
    const lw_result result = setting.read(conditions, world);
    return result != LW_OK || count == 0 ? result : api::simulate_all(launches, count, setting, outcomes);
  });
}

lw_result lw_path_create(const lw_launch* launch, const lw_conditions* conditions, const lw_world* world,
                         lw_path** path) {
  physics::Launch start;
  lw_result result = api::check_struct("the launch", launch);
  if (result == LW_OK) result = api::read_launch(launch, launch->size, start);
  return api::create_path(result, conditions, world, path, [&](const api::Setting& setting) {
    return physics::simulate(start, setting.conditions, setting.stance);
  });
}

lw_result lw_path_create_from(const lw_ball* ball, const lw_conditions* conditions, const lw_world* world,
                              lw_path** path) {
  physics::Sample start;
  const lw_result result = api::read_ball(ball, start);
  return api::create_path(result, conditions, world, path, [&](const api::Setting& setting) {
    return physics::simulate_from(start, setting.conditions, setting.stance);
  });
}

void lw_path_destroy(lw_path* path) { delete path; }

double lw_path_duration(const lw_path* path) { return path == nullptr ? 0 : path->trajectory.duration(); }

size_t lw_path_event_count(const lw_path* path) { return path == nullptr ? 0 : path->trajectory.events().size(); }

lw_result lw_path_sample(const lw_path* path, double time_s, lw_ball* ball) {
  if (api::check_reading(path, "the ball", ball) != LW_OK) return LW_INVALID;
  if (std::isnan(time_s)) return api::fail(LW_INVALID, "time_s is not a number");
  const physics::Sample sample = path->trajectory.at(time_s);
  api::write_struct(lw_ball{.phase = static_cast<int>(sample.phase),
                            .time_s = sample.t,
                            .position = api::c_vector(sample.pos),
                            .velocity = api::c_vector(sample.vel),
                            .spin_rpm = api::c_vector(sample.spin_rpm * sample.spin_axis)},
                    ball, ball->size);
  return LW_OK;
}

lw_result lw_path_event(const lw_path* path, size_t index, lw_event* event) {
  if (api::check_reading(path, "the event", event) != LW_OK) return LW_INVALID;
  if (index >= lw_path_event_count(path)) return api::fail(LW_INVALID, "the path has no event of that index");
  const physics::Event& found = path->trajectory.events()[index];
  api::write_struct(lw_event{.kind = static_cast<int>(found.kind),
                             .surface = static_cast<int>(found.surface),
                             .time_s = found.t,
                             .speed_mps = found.speed_mps,
                             .position = api::c_vector(found.pos)},
                    event, event->size);
  return LW_OK;
}

lw_result lw_path_outcome(const lw_path* path, lw_outcome* outcome) {
  if (api::check_reading(path, "the outcome", outcome) != LW_OK) return LW_INVALID;
  api::write_struct(api::c_outcome(path->trajectory.outcome()), outcome, outcome->size);
  return LW_OK;
}
