loftwire_layer(base)
target_link_libraries(loftwire_base PUBLIC nlohmann_json::nlohmann_json fmt::fmt PRIVATE utf8proc::utf8proc)
