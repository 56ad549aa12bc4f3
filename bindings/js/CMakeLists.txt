# The WebAssembly module. It needs none of Emscripten's JavaScript: src/engine.ts loads it.
add_executable(loftwire_wasm world_callbacks.cpp)
loftwire_compile_options(loftwire_wasm)
target_link_libraries(loftwire_wasm PRIVATE loftwire_c)
set(exports malloc free lw_version lw_last_error lw_init_conditions lw_world_destroy lw_simulate_batch lw_path_create
  lw_path_create_from lw_path_destroy lw_path_duration lw_path_event_count lw_path_sample lw_path_event lw_path_outcome)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)
# conda-forge's wasm-opt is older than this Emscripten expects, and only runs at higher levels.
target_link_options(loftwire_wasm PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB
  -sSTACK_SIZE=256KB -sASSERTIONS=0 -sMALLOC=emmalloc -Wl,--strip-all -sEXPORTED_FUNCTIONS=${exports})
set_target_properties(loftwire_wasm PROPERTIES OUTPUT_NAME loftwire SUFFIX .wasm
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
