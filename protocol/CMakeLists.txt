loftwire_layer(protocol)
target_link_libraries(loftwire_protocol PUBLIC loftwire::formats PRIVATE llhttp::llhttp $<$<BOOL:${WIN32}>:ws2_32>)
