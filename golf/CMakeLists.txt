loftwire_layer(golf)
target_link_libraries(loftwire_golf PUBLIC loftwire::physics loftwire::base loftwire::batch)
loftwire_optimise_under_tsan(loftwire_golf)
