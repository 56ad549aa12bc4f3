#include "cloth.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "../maths/triangle.hpp"

namespace loftwire::physics {
namespace {

// Knotted barrier netting, hung slack. These are estimates, chosen so that a drive makes a pocket about 0.7 m deep and
// drops within 2 m of the foot.
constexpr double netting_kg_per_m2 = 0.25;   // More stops a ball in a shallower pocket.
constexpr double netting_n_per_m = 3000;     // To double its length, for each metre across. More needs shorter steps.
constexpr double netting_lag_s = 3e-4;       // τ of its ties.
constexpr double netting_drag = 0.08;        // Cd times the share of its area that is twine.
constexpr double netting_friction = 0.6;     // Coulomb's coefficient against a ball.
constexpr double bending_share = 0.02;       // The stiffness of a strut beside that of a tie.
constexpr double stretch_in_weights = 0.05;  // Tension, in weights of its span. More throws a ball back further.
constexpr double knot_grip_n_per_m = 6;      // Beyond its tension as it hangs. Likewise.
constexpr double most_knot_slip = 0.6;       // More makes a pocket deeper and narrower.
constexpr double knot_creep_per_s = 1;       // More empties a pocket sooner.
constexpr double knot_friction_per_s = 8;    // More stills the net sooner.

// Finer cells follow the pocket better, and need shorter steps.
constexpr double fine_cell_m = 1.0 / 3;
constexpr int max_cells_a_side = 9;

constexpr double draw_back_s = 0.5;
constexpr double cloth_frame_s = 1.0 / 30;

double span_of(const Panel& panel) { return std::min(length(panel.along), length(panel.up)); }

// In N/m² for each (m/s)². A net that spans more than a bay between poles leans on cables, which take so much of the
// load that it bellies no further than one of that span.
double drag_of(const Panel& panel, const Breeze& breeze) {
  constexpr double bay_m = 15;
  return breeze.density * netting_drag / 2 * std::pow(std::min(1.0, bay_m / span_of(panel)), 4);
}

// Of the threads along one side, in N for each metre across. Upright ones hang with their feet just taut.
double tension_of(const Panel& panel, Vec3 side) {
  return netting_kg_per_m2 * length(gravity) * (stretch_in_weights * span_of(panel) + std::abs(side.y) / 2);
}

// The shares of a side at which the grid's lines lie. One passes through `focus`, and from there the ith of n lies
//   i·cell + (room − n·cell)·(i/n)⁵
std::vector<double> graded_shares(double side_m, double focus) {
  const double focus_m = std::clamp(focus * side_m, fine_cell_m, side_m - fine_cell_m);
  std::vector<double> shares{focus_m / side_m};
  for (const double room_m : {-focus_m, side_m - focus_m}) {
    const int cells = std::clamp(static_cast<int>(std::abs(room_m) / fine_cell_m), 1, max_cells_a_side);
    const double even_m = std::copysign(cells < max_cells_a_side ? room_m : cells * fine_cell_m, room_m);
    for (int i = 1; i <= cells; ++i) {
      const double share = static_cast<double>(i) / cells;
      shares.push_back((focus_m + even_m * share + (room_m - even_m) * std::pow(share, 5)) / side_m);
    }
  }
  std::ranges::sort(shares);
  shares.front() = 0;
  shares.back() = 1;
  return shares;
}

// The share of a side that the line at `index` stands for.
double strip_of(const std::vector<double>& shares, std::size_t index) {
  return (shares[std::min(index + 1, shares.size() - 1)] - shares[index > 0 ? index - 1 : 0]) / 2;
}

// From 0 at an edge to 1 at half a span from it.
double belly_profile(double share, double side_m, double span_m) {
  const double inwards = std::min(1.0, 2 * std::min(share, 1 - share) * side_m / span_m);
  return inwards * (2 - inwards);
}

}  // namespace

// Under a load p, a strip of span L and tension T sags by p·L²/8T, or by less where stretching adds to the tension:
//   w³ = 3·p·L⁴/(64·E)      E the stiffness
double belly_of(const Panel& panel, const Breeze& breeze) {
  const Vec3 load = netting_kg_per_m2 * gravity + drag_of(panel, breeze) * length(breeze.wind) * breeze.wind;
  const double p = dot(load, panel.normal());
  const double squared = span_of(panel) * span_of(panel);
  const double taut_m =
      std::abs(p) * squared / (8 * tension_of(panel, length(panel.up) < length(panel.along) ? panel.up : panel.along));
  const double stretched_m = std::cbrt(3 * std::abs(p) * squared * squared / (64 * netting_n_per_m));
  return std::copysign(std::min(taut_m, stretched_m), p);
}

Cloth::Cloth(const Panel& panel)
    : panel_(panel), u_{0, 1}, v_{0, 1}, swings_until_(-std::numeric_limits<double>::infinity()) {
  weave();
}

Cloth::Cloth(const Panel& panel, const Breeze& breeze, Vec3 focus, double t)
    : panel_(panel),
      u_(graded_shares(length(panel.along), panel.shares_of(focus)[0])),
      v_(graded_shares(length(panel.up), panel.shares_of(focus)[1])),
      body_{.lag_s = netting_lag_s,
            .most_slip = most_knot_slip,
            .creep_per_s = knot_creep_per_s,
            .wind = breeze.wind,
            .drag_per_m = drag_of(panel, breeze) / netting_kg_per_m2,
            .friction_per_s = knot_friction_per_s},
      t_(t),
      swings_until_(t + swing_s) {
  weave();
  // A guess at the belly saves most of the settling.
  const Vec3 belly = 0.8 * belly_of(panel, breeze) * panel.normal();
  for (std::size_t i = 0; i < body_.pos.size(); ++i) {
    body_.pos[i] = body_.pos[i] + belly_profile(u_[i % u_.size()], length(panel.along), span_of(panel)) *
                                      belly_profile(v_[i / u_.size()], length(panel.up), span_of(panel)) * belly;
  }
  body_.settle();
  hanging_ = body_.pos;
  for (Spring& tie : body_.ties) {
    const double stretch_m = std::max(0.0, length(hanging_[tie.to] - hanging_[tie.from]) - tie.rest_m);
    tie.grip_m = 1.1 * stretch_m + knot_grip_n_per_m / netting_n_per_m * tie.rest_m;
  }
  stable_step_s_ = body_.stable_step();
}

// Ties join neighbours along each row and column, and struts join every second point against bending. There are no
// diagonals: a square mesh shears freely. Each spring stands for a strip of netting, and each point for a patch.
void Cloth::weave() {
  const std::size_t columns = u_.size();
  const std::size_t rows = v_.size();
  const double area_m2 = length(cross(panel_.along, panel_.up));
  const auto inner = [](std::size_t index, std::size_t count) { return index > 0 && index + 1 < count; };
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const double kg = netting_kg_per_m2 * area_m2 * strip_of(u_, column) * strip_of(v_, row);
      body_.pos.push_back(panel_.at(u_[column], v_[row]));
      body_.per_kg.push_back(inner(column, columns) && inner(row, rows) ? 1 / kg : 0);
    }
  }
  body_.vel.resize(body_.pos.size());

  const auto thread = [&](std::size_t first, std::size_t stride, std::size_t count, Vec3 side, double strip) {
    const double stretched = 1 + tension_of(panel_, side) / netting_n_per_m;
    const double width_m = strip * area_m2 / length(side);
    const auto spring = [&](std::size_t i, std::size_t j, double share) {
      const auto from = static_cast<std::uint16_t>(first + i * stride);
      const auto to = static_cast<std::uint16_t>(first + j * stride);
      const double rest_m = length(body_.pos[to] - body_.pos[from]) / stretched;
      return Spring{from, to, rest_m, share * netting_n_per_m * width_m / rest_m};
    };
    for (std::size_t i = 1; i < count; ++i) {
      body_.ties.push_back(spring(i - 1, i, 1));
      if (i > 1) body_.struts.push_back(spring(i - 2, i, bending_share));
    }
  };
  for (std::size_t row = 1; row + 1 < rows; ++row) {
    thread(row * columns, 1, columns, panel_.along, strip_of(v_, row));
  }
  for (std::size_t column = 1; column + 1 < columns; ++column) {
    thread(column, columns, rows, panel_.up, strip_of(u_, column));
  }
}

std::optional<Cloth::Spot> Cloth::nearest(Vec3 centre, double reach_m) const {
  // Each point has a bit for each face of the box in reach that it lies beyond. A cell whose corners share one is out.
  std::array<unsigned char, (2 * max_cells_a_side + 1) * (2 * max_cells_a_side + 1)> beyond;  // NOLINT: all are set
  for (std::size_t i = 0; i < body_.pos.size(); ++i) {
    const auto bits = [reach_m](double offset) { return (offset > reach_m ? 1U : 0U) | (offset < -reach_m ? 2U : 0U); };
    const Vec3 offset = body_.pos[i] - centre;
    beyond[i] = static_cast<unsigned char>(bits(offset.x) | bits(offset.y) << 2U | bits(offset.z) << 4U);
  }
  std::optional<Spot> best;
  const auto consider = [&](const std::array<std::size_t, 3>& points) {
    const auto [point, weights] =
        nearest_on_triangle({body_.pos[points[0]], body_.pos[points[1]], body_.pos[points[2]]}, centre);
    const double distance_m = length(centre - point);
    if (distance_m < (best ? best->distance_m : reach_m)) best = Spot{{.point = point}, distance_m, points, weights};
  };
  const std::size_t columns = u_.size();
  for (std::size_t row = 0; row + 1 < v_.size(); ++row) {
    for (std::size_t i = row * columns; i + 1 < (row + 1) * columns; ++i) {
      if ((beyond[i] & beyond[i + 1] & beyond[i + columns] & beyond[i + columns + 1]) != 0) continue;
      consider({i, i + 1, i + columns + 1});
      consider({i, i + columns + 1, i + columns});
    }
  }
  if (!best) return best;

  Pad& pad = best->pad;
  pad.normal = best->distance_m > 0 ? direction(centre - pad.point) : panel_.normal();
  pad.friction = netting_friction;
  for (std::size_t i = 0; i < 3; ++i) {
    pad.vel = pad.vel + best->weights[i] * body_.vel[best->points[i]];
    if (swinging()) pad.per_kg += best->weights[i] * best->weights[i] * body_.per_kg[best->points[i]];
  }
  return best;
}

void Cloth::follow(const Spot& spot, const Pad& pad) {
  if (spot.pad.per_kg == 0) return;
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t point = spot.points[i];
    const double share = spot.weights[i] * body_.per_kg[point] / spot.pad.per_kg;
    body_.pos[point] = body_.pos[point] + share * (pad.point - spot.pad.point);
    body_.vel[point] = body_.vel[point] + share * (pad.vel - spot.pad.vel);
  }
}

bool Cloth::is_clear_of(Vec3 centre, double margin_m) const {
  const Vec3 normal = panel_.normal();
  const auto clear_along = [&](Vec3 axis) {
    const double side = dot(centre - body_.pos[0], axis) > 0 ? 1 : -1;
    return std::ranges::all_of(body_.pos, [&](Vec3 point) { return side * dot(centre - point, axis) > margin_m; });
  };
  return clear_along(normal) || clear_along(direction(cross(normal, panel_.up))) ||
         clear_along(direction(cross(normal, panel_.along)));
}

bool Cloth::moves_at(double t) const { return t < swings_until_ + draw_back_s; }

double Cloth::start_step(double step_share) {
  if (step_left_s_ > 1e-9) return step_left_s_;
  if (swinging()) {
    step_left_s_ = step_share * stable_step_s_;
    body_.accelerate(step_left_s_);
    return step_left_s_;
  }
  step_left_s_ = moves_at(t_ + 1e-6) ? swings_until_ + draw_back_s - t_ : std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < hanging_.size(); ++i) body_.vel[i] = 1 / step_left_s_ * (hanging_[i] - body_.pos[i]);
  return step_left_s_;
}

void Cloth::move(double h) {
  const bool filmed = film_ && swinging();
  if (moves_at(t_)) body_.move(h);
  t_ += h;
  step_left_s_ -= h;
  if (filmed && t_ >= film_->t + cloth_frame_s * static_cast<double>(film_->frames.size())) {
    film_->add_frame(t_, body_.pos);
  }
}

void Cloth::wait_until(double t, double step_share) {
  while (t_ < t - 1e-9) move(std::min(t - t_, start_step(step_share)));
}

void Cloth::start_film(const Pad& touched, std::size_t panel) {
  if (film_ || !swinging()) return;
  film_ = {.t = t_, .pos = touched.point, .normal = touched.normal, .rest = hanging_, .panel = panel, .u = u_, .v = v_};
  film_->add_frame(t_, body_.pos);
}

std::optional<Film> Cloth::finish_film(double step_share) {
  if (film_) wait_until(swings_until_, step_share);
  return std::exchange(film_, std::nullopt);
}

}  // namespace loftwire::physics
