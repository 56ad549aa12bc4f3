// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_GROUND_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_GROUND_LANES
#undef LOFTWIRE_BATCH_GROUND_LANES
#else
#define LOFTWIRE_BATCH_GROUND_LANES
#endif

#include <optional>

#include "physics/batch/heightmap_lanes.hpp"
#include "physics/contact/ground.hpp"
#include "physics/terrain/bunker_floors.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// The shape of the ground at a place in each lane.
struct Reliefs {
  Pack3 point;
  Pack3 normal;
};

/// The ground under many balls at once. Places count from the start of their shots.
class GroundLanes {
 public:
  /// The conditions must outlive this object.
  GroundLanes(const Conditions& conditions, const Stance& stance)
      : ground_(conditions),
        start_(terrain().at({stance.x, 0, stance.z}).point),
        start_depth_m_(terrain().undug_at(start_).point.y - start_.y) {
    const TerrainPlan& plan = conditions.landscape->plan().terrain;
    if (plan.kind == TerrainKind::heightmap && HeightmapLanes::suits(plan.heightmap))
      heightmap_.emplace(plan.heightmap, Point{start_.x, start_.z});
  }

  /// For questions about one lane, which are asked in the world's axes.
  const Ground& single() const { return ground_; }
  const Terrain& terrain() const { return ground_.terrain(); }
  Vec3 start() const { return start_; }
  Point place_of(Vec3 pos) const { return {start_.x + pos.x, start_.z + pos.z}; }

  /// For the `wanted` lanes. Bunkers are looked for only in the `sandy` ones, which are those of balls near a bunker.
  [[gnu::noinline, gnu::flatten]] Heights heights(const Pack3& pos, const Lanes& wanted, const Lanes& sandy) const {
    if (terrain().level()) return {};
    Heights found;
    Lanes unread = wanted;
    if (heightmap_) found = heightmap_->at(pos.x, pos.z, unread);
    found.y = found.y + start_depth_m_;
    if (any(wanted & (unread | sandy))) complete(found, pos, wanted & unread, wanted & sandy);
    return found;
  }

  Reliefs at(const Pack3& pos, const Lanes& wanted, const Lanes& sandy) const {
    const Heights found = heights(pos, wanted, sandy);
    return {{pos.x, found.y, pos.z}, direction(Pack3{-found.rise_x, 1, -found.rise_z})};
  }

  /// As `Terrain::bend`, from a little farther ahead, for the sake of single precision.
  Pack bend(const Reliefs& here, const Pack3& vel, const Lanes& wanted, const Lanes& sandy) const {
    constexpr double ahead_m = 4e-3;
    if (!terrain().curved()) return 0;
    const Pack3 turn = at(here.point + ahead_m * direction(vel), wanted, sandy).normal - here.normal;
    return -dot(vel, turn) * length(vel) * (1 / ahead_m);
  }

 private:
  [[gnu::noinline, gnu::flatten]] void complete(Heights& found, const Pack3& pos, const Lanes& unread,
                                                const Lanes& sandy) const {
    const Row3 places(pos);
    Row y(found.y);
    Row rise_x(found.rise_x);
    Row rise_z(found.rise_z);
    const auto set = [&](std::size_t lane, const Terrain::Height& height) {
      y.set(lane, height.y);
      rise_x.set(lane, height.rise_x);
      rise_z.set(lane, height.rise_z);
    };
    each_lane(unread, [&](std::size_t lane) {
      const auto [point, normal] = terrain().undug_at(start_ + places[lane]);
      set(lane, {point.y - start_.y, -normal.x / normal.y, -normal.z / normal.y});
    });
    each_lane(sandy, [&](std::size_t lane) {
      const Terrain::Height dug = terrain().bunkers()->at(place_of(places[lane]));
      set(lane, {y[lane] + dug.y, rise_x[lane] + dug.rise_x, rise_z[lane] + dug.rise_z});
    });
    found = {y.pack(), rise_x.pack(), rise_z.pack()};
  }

  Ground ground_;
  Vec3 start_;
  double start_depth_m_;  ///< In a bunker.
  std::optional<HeightmapLanes> heightmap_;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
