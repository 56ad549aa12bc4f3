#include "springs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace loftwire::physics {
namespace {

// A face's middle, and its area as a vector along its normal. Places count from `origin`, to keep their digits.
struct Facet {
  Vec3 middle;
  Vec3 area;
};

Facet facet_of(const Face& face, const std::vector<Vec3>& pos, Vec3 origin) {
  Facet facet;
  Vec3 before = pos[face.back()] - origin;
  for (const std::uint16_t point : face) {
    const Vec3 here = pos[point] - origin;
    facet = {facet.middle + here, facet.area + cross(before, here)};
    before = here;
  }
  return {1 / static_cast<double>(face.size()) * facet.middle, 0.5 * facet.area};
}

// Gas that is squeezed to less than about this pushes no harder, so a shell that folds flat stays finite.
constexpr double most_pressure_pa = 1e6;

// A face of n points, with middle c and area A, is a fan of triangles about c. It adds c·A/3 to the volume, so
//   ∂V/∂xᵢ = A/3n + (xᵢ₊₁ − xᵢ₋₁) × c/6
void set_gas_forces(SpringBody& body) {
  double volume = 0;
  for (const Face& face : body.faces) {
    const auto [middle, area] = facet_of(face, body.pos, body.pos[0]);
    volume += dot(middle, area) / 3;
    const Vec3 share = 1 / (3 * static_cast<double>(face.size())) * area;
    const Vec3 lever = 1.0 / 6 * middle;
    std::uint16_t before = face[face.size() - 2];
    std::uint16_t here = face.back();
    for (const std::uint16_t after : face) {
      body.force[here] = body.force[here] + share + cross(body.pos[after] - body.pos[before], lever);
      before = here;
      here = after;
    }
  }
  const double pressure = body.gas_j / std::max(volume, body.gas_j / most_pressure_pa);
  for (Vec3& force : body.force) force = pressure * force;
}

void let_slip(Spring& tie, double stretch_m, const SpringBody& body, double h) {
  if (stretch_m > tie.grip_m) {
    tie.slip_m = std::min(body.most_slip * tie.rest_m, tie.slip_m + stretch_m - tie.grip_m);
  } else if (stretch_m < tie.grip_m / 2) {
    tie.slip_m -= std::min(h * body.creep_per_s * tie.slip_m, tie.grip_m / 2 - stretch_m);
  }
}

void find_forces(SpringBody& body, double h) {
  body.force.assign(body.pos.size(), {});
  if (body.gas_j > 0) set_gas_forces(body);
  const Vec3* const pos = body.pos.data();
  const Vec3* const vel = body.vel.data();
  Vec3* const force = body.force.data();
  const auto pull = [force](const Spring& spring, Vec3 on_from) {
    force[spring.from] = force[spring.from] + on_from;
    force[spring.to] = force[spring.to] - on_from;
  };
  const double lag_s = body.lag_s;
  for (Spring& tie : body.ties) {
    const Vec3 span = pos[tie.to] - pos[tie.from];
    const double length_m = length(span);
    if (tie.slip_m > 0 || length_m > tie.rest_m + tie.grip_m)
      let_slip(tie, length_m - tie.rest_m - tie.slip_m, body, h);
    const double slack_m = tie.rest_m + tie.slip_m;
    if (length_m <= slack_m) continue;
    const double per_m = 1 / length_m;
    const double strain = 1 - per_m * (slack_m - lag_s * per_m * dot(vel[tie.to] - vel[tie.from], span));
    pull(tie, tie.stiffness * std::max(0.0, strain) * span);
  }
  for (const Spring& strut : body.struts) {
    const Vec3 span = pos[strut.to] - pos[strut.from];
    if (dot(span, span) >= strut.rest_m * strut.rest_m) continue;
    pull(strut, strut.stiffness * (span - strut.rest_m * direction(span)));
  }
}

// The rows of a symmetric matrix.
using Symmetric = std::array<Vec3, 3>;

Vec3 times(const Symmetric& m, Vec3 v) { return {dot(m[0], v), dot(m[1], v), dot(m[2], v)}; }

Symmetric inverted(const Symmetric& m) {
  const double determinant = dot(m[0], cross(m[1], m[2]));
  return {cross(m[1], m[2]) / determinant, cross(m[2], m[0]) / determinant, cross(m[0], m[1]) / determinant};
}

// How far each point gives under a force, with its neighbours held. A tie along d, under a tension T, resists with
//   k·d·dᵀ + T/L·I
// The least strain keeps a slack point from seeming free.
std::vector<Symmetric> compliances(const SpringBody& body) {
  constexpr double least_strain = 0.004;
  std::vector<Symmetric> each(body.pos.size());
  for (const Spring& tie : body.ties) {
    const Vec3 span = body.pos[tie.to] - body.pos[tie.from];
    const Vec3 d = direction(span);
    const double across = std::max(least_strain, 1 - tie.rest_m / length(span));
    for (Symmetric* m : {&each[tie.from], &each[tie.to]}) {
      (*m)[0] = (*m)[0] + tie.stiffness * (d.x * d + Vec3{across, 0, 0});
      (*m)[1] = (*m)[1] + tie.stiffness * (d.y * d + Vec3{0, across, 0});
      (*m)[2] = (*m)[2] + tie.stiffness * (d.z * d + Vec3{0, 0, across});
    }
  }
  for (std::size_t i = 0; i < each.size(); ++i) each[i] = body.per_kg[i] > 0 ? inverted(each[i]) : Symmetric{};
  return each;
}

}  // namespace

void SpringBody::accelerate(double h) {
  find_forces(*this, h);
  for (std::size_t i = 0; i < vel.size(); ++i) {
    if (per_kg[i] == 0) continue;
    const Vec3 breeze = wind - vel[i];
    vel[i] =
        vel[i] + h * (gravity + per_kg[i] * force[i] + drag_per_m * length(breeze) * breeze - friction_per_s * vel[i]);
  }
}

void SpringBody::move(double h) {
  for (std::size_t i = 0; i < pos.size(); ++i) pos[i] = pos[i] + h * vel[i];
}

// By Gershgorin's theorem no mode rings faster than ω² = 2·Σk/m at some point, and the method is stable while
//   ω²·h·(h + 2·τ) < 4
double SpringBody::stable_step() const {
  std::vector<double> stiffness(pos.size());
  for (const auto* springs : {&ties, &struts}) {
    for (const Spring& spring : *springs) {
      stiffness[spring.from] += spring.stiffness;
      stiffness[spring.to] += spring.stiffness;
    }
  }
  double fastest_squared = 1;
  for (std::size_t i = 0; i < pos.size(); ++i) {
    fastest_squared = std::max(fastest_squared, 2 * stiffness[i] * per_kg[i]);
  }
  return std::sqrt(lag_s * lag_s + 4 / fastest_squared) - lag_s;
}

// Dynamic relaxation. Each point is given its own stiffness as a mass, so that stiff and soft ways settle alike, and
// all are stopped whenever they start to climb.
void SpringBody::settle() {
  constexpr int max_rounds = 300;
  constexpr double momentum_kept = 0.95;
  constexpr double close_enough_m = 1e-5;
  vel.assign(pos.size(), {});
  std::vector<Vec3> stride(pos.size());
  double shortest_m = ties.front().rest_m;
  for (const Spring& tie : ties) shortest_m = std::min(shortest_m, tie.rest_m);
  const double longest_stride_m = shortest_m / 10;
  std::vector<Symmetric> give;
  double moved_m = longest_stride_m;  // by any point, since `give` was worked out
  const Vec3 load = gravity + drag_per_m * length(wind) * wind;
  for (int round = 0; round < max_rounds; ++round) {
    if (moved_m >= longest_stride_m) {
      give = compliances(*this);
      moved_m = 0;
    }
    find_forces(*this, 0);
    double power = 0;
    for (std::size_t i = 0; i < pos.size(); ++i) {
      if (per_kg[i] > 0) force[i] = force[i] + 1 / per_kg[i] * load;
      power += dot(force[i], stride[i]);
    }
    double worst_squared = 0;
    double longest_squared = 0;
    for (std::size_t i = 0; i < pos.size(); ++i) {
      const Vec3 correction = 0.8 * times(give[i], force[i]);
      stride[i] = (power > 0 ? momentum_kept : 0) * stride[i] + correction;
      longest_squared = std::max(longest_squared, dot(stride[i], stride[i]));
      worst_squared = std::max(worst_squared, dot(correction, correction));
    }
    if (worst_squared < close_enough_m * close_enough_m) return;
    const double share = std::min(1.0, longest_stride_m / std::sqrt(longest_squared));
    for (std::size_t i = 0; i < pos.size(); ++i) {
      stride[i] = share * stride[i];
      pos[i] = pos[i] + stride[i];
    }
    moved_m += std::sqrt(longest_squared);
  }
}

double SpringBody::volume() const {
  double sum = 0;
  for (const Face& face : faces) {
    const auto [middle, area] = facet_of(face, pos, pos[0]);
    sum += dot(middle, area) / 3;
  }
  return sum;
}

double SpringBody::energy() const {
  double sum = gas_j > 0 ? -gas_j * std::log(volume()) : 0;
  for (std::size_t i = 0; i < pos.size(); ++i) {
    if (per_kg[i] > 0) sum += (dot(vel[i], vel[i]) / 2 - dot(gravity, pos[i])) / per_kg[i];
  }
  const auto stretch = [this](const Spring& spring) {
    return length(pos[spring.to] - pos[spring.from]) - spring.rest_m;
  };
  for (const Spring& tie : ties) {
    sum += tie.stiffness * std::pow(std::max(0.0, stretch(tie) - tie.slip_m), 2) / 2;
    if (tie.slip_m > 0) sum += tie.stiffness * tie.grip_m / 2 * tie.slip_m;  // What draws it back.
  }
  for (const Spring& strut : struts) sum += strut.stiffness * std::pow(std::min(0.0, stretch(strut)), 2) / 2;
  return sum;
}

}  // namespace loftwire::physics
