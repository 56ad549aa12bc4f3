# Read by find_package(loftwire). It defines loftwire::physics.
# The library is static, so any other that it links, even privately, needs a find_dependency() here.

include("${CMAKE_CURRENT_LIST_DIR}/loftwire-targets.cmake")
