add_executable(loftwire main.cpp
  commands/calibrate.cpp
  commands/config.cpp commands/send.cpp commands/serve.cpp commands/simulate.cpp commands/watch.cpp
  client_socket.cpp error_table.cpp flight_plot.cpp launch_flags.cpp shot_files.cpp shot_text.cpp)
loftwire_compile_options(loftwire)
target_link_libraries(loftwire PRIVATE loftwire::server CLI11::CLI11)
set_target_properties(loftwire PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
