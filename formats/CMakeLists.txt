loftwire_layer(formats)
target_link_libraries(loftwire_formats PUBLIC loftwire::analysis PRIVATE PNG::PNG loftwire::crypto qrencode::qrencode)
