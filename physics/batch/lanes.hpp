// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_LANES
#undef LOFTWIRE_BATCH_LANES
#else
#define LOFTWIRE_BATCH_LANES
#endif

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

#include "physics/maths/vec3.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<float>;
inline constexpr std::size_t half_width = hn::MaxLanes(Tag());
inline constexpr std::size_t width = 2 * half_width;

/// One number for each of `width` balls, with the arithmetic of a double, so that the equations serve both.
/// It is two vectors: the force law is a long chain, and the processor works on one while the other waits.
struct Pack {
  Pack(double value = 0) : low(hn::Set(Tag(), static_cast<float>(value))), high(low) {}
  Pack(hn::Vec<Tag> first, hn::Vec<Tag> second) : low(first), high(second) {}
  // Written out, or else g++ copies structs of packs through memory with `rep movs`.
  Pack(const Pack& other) : low(other.low), high(other.high) {}  // NOLINT(modernize-use-equals-default)
  Pack& operator=(const Pack& other) {                           // NOLINT(modernize-use-equals-default)
    low = other.low;
    high = other.high;
    return *this;
  }

  hn::Vec<Tag> low;
  hn::Vec<Tag> high;
};
using Pack3 = BasicVec3<Pack>;

/// A truth for each ball.
struct Lanes {
  hn::Mask<Tag> low;
  hn::Mask<Tag> high;
};

inline Pack operator+(const Pack& a, const Pack& b) { return {hn::Add(a.low, b.low), hn::Add(a.high, b.high)}; }
inline Pack operator-(const Pack& a, const Pack& b) { return {hn::Sub(a.low, b.low), hn::Sub(a.high, b.high)}; }
inline Pack operator*(const Pack& a, const Pack& b) { return {hn::Mul(a.low, b.low), hn::Mul(a.high, b.high)}; }
inline Pack operator/(const Pack& a, const Pack& b) { return {hn::Div(a.low, b.low), hn::Div(a.high, b.high)}; }
inline Pack operator-(const Pack& a) { return {hn::Neg(a.low), hn::Neg(a.high)}; }
inline Pack min(const Pack& a, const Pack& b) { return {hn::Min(a.low, b.low), hn::Min(a.high, b.high)}; }
inline Pack max(const Pack& a, const Pack& b) { return {hn::Max(a.low, b.low), hn::Max(a.high, b.high)}; }
inline Pack abs(const Pack& a) { return {hn::Abs(a.low), hn::Abs(a.high)}; }
inline Pack floor(const Pack& a) { return {hn::Floor(a.low), hn::Floor(a.high)}; }
inline Pack sqrt(const Pack& a) { return {hn::Sqrt(a.low), hn::Sqrt(a.high)}; }
inline Pack sin(const Pack& a) { return {hn::Sin(Tag(), a.low), hn::Sin(Tag(), a.high)}; }
inline Pack cos(const Pack& a) { return {hn::Cos(Tag(), a.low), hn::Cos(Tag(), a.high)}; }
inline Pack atan(const Pack& a) { return {hn::Atan(Tag(), a.low), hn::Atan(Tag(), a.high)}; }
inline Pack log1p(const Pack& a) { return {hn::Log1p(Tag(), a.low), hn::Log1p(Tag(), a.high)}; }

inline Lanes operator<(const Pack& a, const Pack& b) { return {hn::Lt(a.low, b.low), hn::Lt(a.high, b.high)}; }
inline Lanes operator>(const Pack& a, const Pack& b) { return b < a; }
inline Lanes operator&(const Lanes& a, const Lanes& b) { return {hn::And(a.low, b.low), hn::And(a.high, b.high)}; }
inline Lanes operator|(const Lanes& a, const Lanes& b) { return {hn::Or(a.low, b.low), hn::Or(a.high, b.high)}; }
inline Lanes operator!(const Lanes& a) { return {hn::Not(a.low), hn::Not(a.high)}; }
inline bool any(const Lanes& a) { return !hn::AllFalse(Tag(), hn::Or(a.low, a.high)); }

inline Lanes first_lanes(std::size_t count) {
  return {hn::FirstN(Tag(), std::min(count, half_width)),
          hn::FirstN(Tag(), std::min(count - std::min(count, half_width), half_width))};
}

inline Pack choose(const Lanes& where, const Pack& yes, const Pack& no) {
  return {hn::IfThenElse(where.low, yes.low, no.low), hn::IfThenElse(where.high, yes.high, no.high)};
}

inline Pack3 choose(const Lanes& where, const Pack3& yes, const Pack3& no) {
  return {choose(where, yes.x, no.x), choose(where, yes.y, no.y), choose(where, yes.z, no.z)};
}

inline Pack clamp(const Pack& a, const Pack& low, const Pack& high) { return min(max(a, low), high); }
inline Lanes no_lanes() { return first_lanes(0); }

inline Pack3 min(const Pack3& a, const Pack3& b) { return {min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)}; }
inline Pack3 max(const Pack3& a, const Pack3& b) { return {max(a.x, b.x), max(a.y, b.y), max(a.z, b.z)}; }
inline Pack3 spread(Vec3 a) { return {a.x, a.y, a.z}; }
inline Pack3 direction(const Pack3& a) { return (1.0 / max(length(a), 1e-15)) * a; }
inline Pack3 tangential(const Pack3& a, const Pack3& normal) { return a - dot(a, normal) * normal; }

/// The least of the chosen lanes.
inline double least(const Pack& a, const Lanes& chosen) {
  const Pack kept = choose(chosen, a, 1e30);
  return hn::GetLane(hn::MinOfLanes(Tag(), hn::Min(kept.low, kept.high)));
}
inline Vec3 least(const Pack3& a, const Lanes& chosen) {
  return {least(a.x, chosen), least(a.y, chosen), least(a.z, chosen)};
}

inline Pack load(const float* from) { return {hn::LoadU(Tag(), from), hn::LoadU(Tag(), from + half_width)}; }

inline void store(const Pack& a, float* to) {
  hn::StoreU(a.low, Tag(), to);
  hn::StoreU(a.high, Tag(), to + half_width);
}

/// A pack in memory, where its lanes can be read and set one by one.
class Row {
 public:
  Row(const Pack& pack = 0) { store(pack, lanes_.data()); }

  double operator[](std::size_t lane) const { return lanes_[lane]; }
  /// For a number that counts something.
  std::size_t whole(std::size_t lane) const { return static_cast<std::size_t>(static_cast<int>(lanes_[lane])); }
  void set(std::size_t lane, double value) { lanes_[lane] = static_cast<float>(value); }
  Pack pack() const { return load(lanes_.data()); }
  /// The lanes that were set to true.
  Lanes truths() const { return pack() > 0; }

 private:
  std::array<float, width> lanes_;
};

struct Row3 {
  explicit Row3(const Pack3& pack) : x(pack.x), y(pack.y), z(pack.z) {}

  Vec3 operator[](std::size_t lane) const { return {x[lane], y[lane], z[lane]}; }

  Row x;
  Row y;
  Row z;
};

/// Calls `visit` with the number of each chosen lane, for work that cannot be done in all at once.
template <typename Visit>
void each_lane(const Lanes& chosen, Visit visit) {
  const auto bits_of = [](hn::Mask<Tag> half) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag(), half, bytes.data());
    return std::bit_cast<std::uint64_t>(bytes);
  };
  for (std::uint64_t bits = bits_of(chosen.low) | bits_of(chosen.high) << half_width; bits != 0; bits &= bits - 1)
    visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

/// Closes up the chosen lanes of any number of packs. The shuffle is worked out once, since that is the slow part.
class Sieve {
 public:
  explicit Sieve(const Lanes& chosen)
      : low_(places_of(chosen.low)),
        high_(places_of(chosen.high)),
        low_count_(hn::CountTrue(Tag(), chosen.low)),
        count_(low_count_ + hn::CountTrue(Tag(), chosen.high)) {}

  std::size_t count() const { return count_; }

  /// Writes them side by side. It may write over `width` places in all.
  void store(const Pack& a, float* to) const {
    hn::StoreU(hn::TableLookupLanes(a.low, hn::IndicesFromVec(Tag(), low_)), Tag(), to);
    hn::StoreU(hn::TableLookupLanes(a.high, hn::IndicesFromVec(Tag(), high_)), Tag(), to + low_count_);
  }

 private:
  using PlaceTag = hn::RebindToSigned<Tag>;

  static hn::Vec<PlaceTag> places_of(hn::Mask<Tag> chosen) {
    return hn::Compress(hn::Iota(PlaceTag(), 0), hn::RebindMask(PlaceTag(), chosen));
  }

  hn::Vec<PlaceTag> low_;
  hn::Vec<PlaceTag> high_;
  std::size_t low_count_;
  std::size_t count_;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
