# How every target of the project is compiled.

set(CMAKE_CXX_EXTENSIONS OFF)

if(WIN32)
  set(LOFTWIRE_OTHER_SYSTEM posix)
else()
  set(LOFTWIRE_OTHER_SYSTEM windows)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(LOFTWIRE_CCACHE ccache)
  if(LOFTWIRE_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${LOFTWIRE_CCACHE}")
  endif()
endif()

function(loftwire_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Fused multiply-adds would make a shot's bits depend on how the compiler grouped the arithmetic.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports a false overlap in std::string's operator+, and TSan cannot model Asio's fences.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-tsan)
  endif()
  if(LOFTWIRE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(LOFTWIRE_SANITIZERS)
    target_compile_options(${target} PRIVATE
      -fsanitize=${LOFTWIRE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${LOFTWIRE_SANITIZERS})
  endif()
endfunction()

# loftwire_optimise_lightly(TARGET) is for code whose time goes to system calls and lower layers. It compiles sooner.
function(loftwire_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# loftwire_optimise_under_tsan(TARGET) is for arithmetic in small functions. TSan hooks every call that is not inlined,
# which makes each test that builds a course wait for seconds.
function(loftwire_optimise_under_tsan target)
  if(LOFTWIRE_SANITIZERS STREQUAL "thread")
    # g++ gives this warning falsely in instrumented code. The other builds still check it.
    target_compile_options(${target} PRIVATE -O2 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  endif()
endfunction()

# loftwire_sources(VARIABLE) lists the C++ sources in and below the present folder. Those directly in a folder named
# posix or windows are for that system alone.
function(loftwire_sources variable)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/${LOFTWIRE_OTHER_SYSTEM}/[^/]+$")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# loftwire_expose_folder(TARGET) lets a target, and those that link it, include the present folder's headers by their
# paths from the project's root. The root itself is on no include path, so the build refuses an include of a layer that
# is not linked.
function(loftwire_expose_folder target)
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REPLACE "/" "_" name "${folder}")
  set(root "${PROJECT_BINARY_DIR}/include/${name}")
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/${folder}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}>")
endfunction()

# loftwire_layer(NAME [SOURCES FILE...]) makes the static library loftwire::NAME, by default of the whole present folder.
function(loftwire_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" SOURCES)
  if(NOT layer_SOURCES)
    loftwire_sources(layer_SOURCES)
  endif()
  add_library(loftwire_${name} STATIC ${layer_SOURCES})
  add_library(loftwire::${name} ALIAS loftwire_${name})
  loftwire_compile_options(loftwire_${name})
  # A project that builds only the physics gets it as <loftwire/physics/...>, and needs no symbolic link.
  if(PROJECT_IS_TOP_LEVEL OR NOT LOFTWIRE_TOP_LAYER STREQUAL "physics")
    loftwire_expose_folder(loftwire_${name})
  else()
    target_include_directories(loftwire_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  endif()
endfunction()
