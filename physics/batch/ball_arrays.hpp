// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_BALL_ARRAYS) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_BALL_ARRAYS
#undef LOFTWIRE_BATCH_BALL_ARRAYS
#else
#define LOFTWIRE_BATCH_BALL_ARRAYS
#endif

#include <array>
#include <tuple>
#include <utility>

#include "physics/batch/lanes.hpp"
#include "physics/maths/motion.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// The launches that are worked on together. More leaves fewer lanes empty, until they no longer fit the cache.
inline constexpr std::size_t group_size = 256;

/// A ball in each lane. Its position counts from the start of its shot.
struct Balls {
  BasicMotion<Pack> motion;
  Pack3 axis;
  Pack t;
  Pack peak;
  Pack number;  ///< Its launch's place in the group.

  auto quantities() {
    auto& [pos, vel, spin] = motion;
    return std::array{&pos.x,  &pos.y,  &pos.z,  &vel.x, &vel.y, &vel.z, &spin,
                      &axis.x, &axis.y, &axis.z, &t,     &peak,  &number};
  }
};

/// Balls in one stage of their shots, with each of the `quantities` of their `State` in a row, so that they fill
/// every lane.
template <class State>
class BallArrays {
 public:
  std::size_t size() const { return size_; }

  /// Calls `visit` with each pack of balls, and the lanes of it that hold one.
  template <typename Visit>
  void each_pack(Visit visit) const {
    for (std::size_t first = 0, count = size_; first < count; first += width)
      visit(pack(first), first_lanes(count - first));
  }

  /// The same, and takes the balls out. `visit` may add any of its own again.
  template <typename Visit>
  void take_each_pack(Visit visit) {
    for (std::size_t first = 0, count = std::exchange(size_, 0); first < count; first += width)
      visit(pack(first), first_lanes(count - first));
  }

  void add(State& balls, const Lanes& chosen) {
    if (!any(chosen)) return;
    const auto quantities = balls.quantities();
    if (!any(!chosen)) {
#pragma GCC unroll 32
      for (std::size_t row = 0; row < rows; ++row) store(*quantities[row], &rows_[row][size_]);
      size_ += width;
      return;
    }
    const Sieve sieve(chosen);
#pragma GCC unroll 32
    for (std::size_t row = 0; row < rows; ++row) sieve.store(*quantities[row], &rows_[row][size_]);
    size_ += sieve.count();
  }

 private:
  static constexpr std::size_t rows = std::tuple_size_v<decltype(std::declval<State>().quantities())>;

  State pack(std::size_t first) const {
    State balls;
    const auto quantities = balls.quantities();
#pragma GCC unroll 32
    for (std::size_t row = 0; row < rows; ++row) *quantities[row] = load(&rows_[row][first]);
    return balls;
  }

  std::array<std::array<float, group_size + width>, rows> rows_{};
  std::size_t size_ = 0;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
