loftwire_layer(server)
target_link_libraries(loftwire_server PUBLIC loftwire::config Threads::Threads PRIVATE asio::asio spdlog::spdlog SQLite::SQLite3)
