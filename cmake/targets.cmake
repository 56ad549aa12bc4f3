# How every target of the project is compiled.

set(CMAKE_CXX_EXTENSIONS OFF)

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

# loftwire_layer(NAME SOURCE...) makes the static library loftwire::NAME.
function(loftwire_layer name)
  add_library(loftwire_${name} STATIC ${ARGN})
  add_library(loftwire::${name} ALIAS loftwire_${name})
  target_include_directories(loftwire_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  loftwire_compile_options(loftwire_${name})
endfunction()
