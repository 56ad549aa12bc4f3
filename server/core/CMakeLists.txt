# It links no socket library, no SQLite and no protocol, and so cannot include them.
loftwire_layer(core)
target_link_libraries(loftwire_core PUBLIC loftwire::config loftwire::platform PRIVATE spdlog::spdlog)
loftwire_optimise_lightly(loftwire_core)
