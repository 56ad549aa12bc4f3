# A project of its own that uses Loftwire's physics, in either of two ways:
#   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX      where Loftwire is installed under PREFIX
#   cmake -B build -DLOFTWIRE_REPOSITORY=GIT_URL   to fetch it, and build the physics along with this project
cmake_minimum_required(VERSION 3.22)
project(drive LANGUAGES CXX)

if(LOFTWIRE_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(loftwire GIT_REPOSITORY "${LOFTWIRE_REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(loftwire)
else()
  find_package(loftwire 1.0 REQUIRED)
endif()

add_executable(drive drive.cpp)
target_link_libraries(drive PRIVATE loftwire::physics)
