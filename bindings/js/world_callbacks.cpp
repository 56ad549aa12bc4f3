// JavaScript cannot give WebAssembly a pointer to a function, so every world calls these two imports with its number.

#include "bindings/c/loftwire.h"

extern "C" {

[[clang::import_module("world"), clang::import_name("height")]] double world_height(void* world, double x, double z);
[[clang::import_module("world"), clang::import_name("surface")]] int32_t world_surface(void* world, double x, double z);

[[clang::export_name("create_world")]] lw_result create_world(void* number, bool has_callbacks, double detail_m,
                                                              const double* cups, uint32_t cup_count,
                                                              lw_world** world) {
  const lw_world_def def{
      sizeof def, cup_count, detail_m, has_callbacks ? world_height : nullptr, has_callbacks ? world_surface : nullptr,
      number,     cups};
  return lw_world_create(&def, world);
}
}
