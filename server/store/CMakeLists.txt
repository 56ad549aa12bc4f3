loftwire_layer(store)
target_link_libraries(loftwire_store PUBLIC loftwire::core loftwire::protocol PRIVATE spdlog::spdlog SQLite::SQLite3)
loftwire_optimise_lightly(loftwire_store)
