#pragma once

#include <cstdint>

namespace loftwire::golf {

/// From 0 up to 1 for each point of a lattice, by the finaliser of MurmurHash3, so that it is the same on every
/// machine.
inline double lattice_noise(int seed, double column, double row) {
  const auto bits = [](double whole) { return static_cast<std::uint32_t>(static_cast<std::int32_t>(whole)); };
  std::uint32_t hash = bits(seed) * 0x9E3779B1U + bits(column) * 0x7FEB352DU + bits(row) * 0x846CA68BU;
  hash = (hash ^ (hash >> 16U)) * 0x85EBCA6BU;
  hash = (hash ^ (hash >> 13U)) * 0xC2B2AE35U;
  return (hash ^ (hash >> 16U)) / 0x1p32;
}

}  // namespace loftwire::golf
