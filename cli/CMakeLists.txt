add_executable(loftwire
  client_socket.cpp
  main.cpp
  commands/bench.cpp
  commands/calibrate.cpp
  commands/config.cpp
  commands/history.cpp
  commands/send.cpp
  commands/serve.cpp
  commands/simulate.cpp
  commands/validate.cpp
  commands/watch.cpp
  input/launch_flags.cpp
  input/shot_files.cpp
  output/diagnostics_text.cpp
  output/error_table.cpp
  output/flight_plot.cpp
  output/plot_file.cpp
  output/shot_printer.cpp
  output/shot_text.cpp
  output/stats_text.cpp
)
target_link_libraries(loftwire PRIVATE loftwire::server CLI11::CLI11)
set_target_properties(loftwire PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
