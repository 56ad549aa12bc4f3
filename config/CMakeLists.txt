loftwire_layer(config)
loftwire_optimise_lightly(loftwire_config)
target_link_libraries(loftwire_config PUBLIC loftwire::formats PRIVATE loftwire::protocol)
target_compile_definitions(loftwire_config PRIVATE LOFTWIRE_VERSION="${PROJECT_VERSION}")
loftwire_embed(loftwire_config shipped_files "${CMAKE_CURRENT_SOURCE_DIR}"
  loftwire.example.json data/bags/tour.json data/balls/range.json data/balls/textbook.json
  data/balls/football.json data/bags/average.json data/bags/beginner.json data/bags/kicks.json
  data/courses/heron-marsh.json data/courses/short-game.json data/courses/kestrel-ridge.json
  data/api/openapi.json data/api/stream.schema.json)
