loftwire_layer(platform)
target_link_libraries(loftwire_platform PUBLIC loftwire::config Threads::Threads PRIVATE spdlog::spdlog)
loftwire_optimise_lightly(loftwire_platform)
