# loftwire_embed(TARGET FUNCTION ROOT FILE...) compiles files into a target, so that the binary runs from any folder.
# It defines `std::span<const loftwire::config::EmbeddedFile> loftwire::config::FUNCTION()`, named by paths under ROOT.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(loftwire_embed target function root)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/generated/${function}.cpp")
    list(TRANSFORM ARGN PREPEND "${root}/" OUTPUT_VARIABLE inputs)
    add_custom_command(OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DROOT=${root}" "-DFILES=${ARGN}"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${inputs} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Embedding ${function}" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES
      SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

set(entries "")
foreach(name IN LISTS FILES)
  file(READ "${ROOT}/${name}" hex HEX)
  file(SIZE "${ROOT}/${name}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"config/embedded.hpp\"
std::span<const loftwire::config::EmbeddedFile> loftwire::config::${FUNCTION}() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
")
