add_executable(loftwire
  client_socket.cpp
  diagnostics_text.cpp
  error_table.cpp
  flight_plot.cpp
  launch_flags.cpp
  main.cpp
  plot_file.cpp
  shot_files.cpp
  shot_printer.cpp
  shot_text.cpp
  commands/calibrate.cpp
  commands/config.cpp
  commands/send.cpp
  commands/serve.cpp
  commands/simulate.cpp
  commands/validate.cpp
  commands/watch.cpp
)
target_link_libraries(loftwire PRIVATE loftwire::server CLI11::CLI11)
set_target_properties(loftwire PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
