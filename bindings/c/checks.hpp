#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "bindings/c/loftwire.h"
#include "physics/simulate.hpp"

/// The input of the C API. Nothing here throws, so that it also builds without exceptions.
namespace loftwire::c_api {

/// Sets this thread's last error, as printf would, and returns `result`.
[[gnu::format(printf, 2, 3)]] lw_result fail(lw_result result, const char* format, ...);
const char* last_error();

inline lw_result refuse_null(const char* name) {
  fail(LW_INVALID, "%s is null", name);
  return LW_INVALID;
}

/// The size that a struct had in the first release, which is the least that a caller may give.
template <typename Struct>
inline constexpr std::size_t first_size = 0;
template <>
inline constexpr std::size_t first_size<lw_launch> = offsetof(lw_launch, axis_deg) + sizeof(double);
template <>
inline constexpr std::size_t first_size<lw_conditions> = offsetof(lw_conditions, aim_deg) + sizeof(double);
template <>
inline constexpr std::size_t first_size<lw_outcome> = offsetof(lw_outcome, rest) + sizeof(lw_vec3);
template <>
inline constexpr std::size_t first_size<lw_ball> = offsetof(lw_ball, spin_rpm) + sizeof(lw_vec3);
template <>
inline constexpr std::size_t first_size<lw_event> = offsetof(lw_event, position) + sizeof(lw_vec3);
template <>
inline constexpr std::size_t first_size<lw_world_def> = offsetof(lw_world_def, cups) + sizeof(void*);

lw_result check_size(const char* name, std::size_t size, std::size_t least);

template <typename Struct>
lw_result check_struct(const char* name, const Struct* given) {
  return given == nullptr ? refuse_null(name) : check_size(name, given->size, first_size<Struct>);
}

/// Lays a caller's `size` bytes over `value`. A caller that is newer than the library must leave the rest zero.
template <typename Struct>
lw_result read_struct(const char* name, const void* given, std::size_t size, Struct& value) {
  const auto* bytes = static_cast<const unsigned char*>(given);
  const std::size_t known = std::min(size, sizeof value);
  if (std::any_of(bytes + known, bytes + size, [](unsigned char byte) { return byte != 0; }))
    return fail(LW_UNSUPPORTED, "%s sets a member that this release does not have", name);
  std::memcpy(&value, bytes, known);
  return LW_OK;
}

/// Fills a caller's `size` bytes. Members that the library does not know of become zero.
template <typename Struct>
void write_struct(Struct value, void* given, std::size_t size) {
  value.size = static_cast<std::uint32_t>(size);
  std::memset(given, 0, size);
  std::memcpy(given, &value, std::min(size, sizeof value));
}

lw_conditions default_conditions();

/// Each checks what a caller gave, and turns it into the physics' own form.
lw_result read_launch(const void* given, std::size_t size, physics::Launch& launch);
lw_result read_conditions(const lw_conditions* given, physics::Conditions& conditions, physics::Stance& stance);
lw_result read_ball(const lw_ball* given, physics::Sample& ball);
lw_result read_world_def(const lw_world_def* given, lw_world_def& def);

}  // namespace loftwire::c_api
