loftwire_layer(server
  net/acceptor.cpp net/event_loop.cpp net/tcp_link.cpp
  addresses.cpp log.cpp posix.cpp server.cpp shot_queue.cpp venue.cpp worker_pool.cpp
  monitor/monitor_peer.cpp
  stream/display.cpp stream/fan_out.cpp stream/line_peer.cpp stream/pacer.cpp stream/playback.cpp
  stream/stream_client.cpp)
target_link_libraries(loftwire_server PUBLIC loftwire::config Threads::Threads PRIVATE asio::asio spdlog::spdlog)
