loftwire_layer(analysis)
target_link_libraries(loftwire_analysis PUBLIC loftwire::golf PRIVATE Eigen3::Eigen)
add_library(loftwire::play ALIAS loftwire_analysis)  # The released name for the game and its analysis together.
