loftwire_layer(protocol
  ip_address.cpp measured_launch.cpp number.cpp png.cpp text.cpp timestamp.cpp
  json/ball_profile.cpp
  json/conditions.cpp json/form.cpp json/landscape.cpp json/launch.cpp json/parse.cpp json/writer.cpp
  openconnect/fields.cpp openconnect/framer.cpp openconnect/message.cpp openconnect/reply.cpp
  openconnect/reply_queue.cpp openconnect/session.cpp openconnect/shot_gate.cpp
  shotfile/columns.cpp shotfile/csv.cpp shotfile/csv_shots.cpp shotfile/json_shots.cpp shotfile/line_reader.cpp
  shotfile/number_style.cpp shotfile/shot_reader.cpp shotfile/shot_row.cpp
  stream/command.cpp stream/line_splitter.cpp stream/outbox.cpp stream/shot_messages.cpp stream/status_messages.cpp
  stream/timeline.cpp)
target_link_libraries(loftwire_protocol PUBLIC loftwire::play nlohmann_json::nlohmann_json fmt::fmt PRIVATE PNG::PNG)
