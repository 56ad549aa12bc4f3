#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "../maths/motion.hpp"
#include "film.hpp"

// The mass-spring solver, for nets and for the shell of a ball. It is symplectic Euler, in two halves so that contacts
// can change velocities in between:
//
//   v′ = v + h·(g + F/m + (c·|w − v|)·(w − v) − γ·v)      x′ = x + h·v′
//
//   a tie, when stretched, pulls with      k·(L − L₀ + τ·dL/dt)      a strut, when squeezed, pushes with  k·(L₀ − L)
//   gas pushes each point with             p·∂V/∂x                   where p·V stays the same (Boyle)
//
// A tie of netting also slips, as knots and meshes do: stretched past its grip, it lets out length and pulls no
// harder. Below half of its grip it creeps back. The work between those two levels is what a net takes from a ball.

namespace loftwire::physics {

struct Spring {
  std::uint16_t from = 0;
  std::uint16_t to = 0;
  double rest_m = 0;
  double stiffness = 0;  ///< k, in N/m.

  // Of a tie that can slip.
  double grip_m = std::numeric_limits<double>::infinity();  ///< The stretch at which it does.
  double slip_m = 0;                                        ///< Adds to its length at rest.
};

struct SpringBody {
  std::vector<Vec3> pos;
  std::vector<Vec3> vel;
  std::vector<double> per_kg;  ///< 1/m of each point. 0 pins it.
  std::vector<Spring> ties;
  std::vector<Spring> struts;
  double lag_s = 0;        ///< τ. More takes more energy from every stretch, and needs shorter steps.
  double most_slip = 0;    ///< As a share of a tie's length.
  double creep_per_s = 0;  ///< The rate at which slip is taken back.

  std::vector<Face> faces;  ///< What holds the gas.
  double gas_j = 0;         ///< p·V, with p above the air outside.

  Vec3 wind;                  ///< w
  double drag_per_m = 0;      ///< c
  double friction_per_s = 0;  ///< γ

  void accelerate(double h);
  void move(double h);
  /// No step this long or shorter makes the springs ring ever louder, whatever their shape.
  double stable_step() const;
  /// Moves the points to where the forces on them balance, and leaves them still.
  void settle();

  double volume() const;
  /// Of motion, height, springs and gas, in joules above an arbitrary zero.
  double energy() const;

  std::vector<Vec3> force;  ///< Room to work in.
};

}  // namespace loftwire::physics
