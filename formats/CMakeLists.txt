loftwire_layer(formats)
target_link_libraries(loftwire_formats PUBLIC loftwire::analysis
  PRIVATE PNG::PNG loftwire::crypto qrencode::qrencode zip::zip expat::expat)
# windows.h makes macros of ordinary words, such as "near".
set_source_files_properties(encoding/windows/crypto.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
