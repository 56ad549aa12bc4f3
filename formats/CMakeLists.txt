loftwire_layer(formats)
target_link_libraries(loftwire_formats PUBLIC loftwire::analysis PRIVATE PNG::PNG OpenSSL::Crypto qrencode::qrencode)
