loftwire_layer(config file.cpp load.cpp settings.cpp shipped.cpp)
target_link_libraries(loftwire_config PUBLIC loftwire::protocol)
loftwire_embed(loftwire_config shipped_files "${CMAKE_CURRENT_SOURCE_DIR}/data" bags/tour.json)
