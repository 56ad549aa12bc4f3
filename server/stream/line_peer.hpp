#pragma once

#include "protocol/stream/line_splitter.hpp"
#include "server/net/connection.hpp"
#include "server/stream/stream_client.hpp"

namespace loftwire::server {

/// A connection to the stream port: one JSON object a line, each way.
class LinePeer final : public Peer {
 public:
  LinePeer(const StreamServices& services, Connection& connection);

  void on_bytes(std::string_view bytes) override;
  void on_end_of_input() override;
  void on_drained() override { client_.subscriber().flush(); }
  void on_deadline() override {}
  void on_shutdown() override;
  void on_closed(std::string_view reason) override;

 private:
  Connection& connection_;
  StreamClient client_;
  protocol::stream::LineSplitter lines_;
  bool first_line_ = true;
};

}  // namespace loftwire::server
