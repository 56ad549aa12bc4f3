#include "formats/image/qr.hpp"

#include <array>
#include <memory>

#include <qrencode.h>

namespace loftwire::formats {

std::vector<std::string> qr_rows(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), /*version=*/0, QR_ECLEVEL_L), QRcode_free);
  std::vector<std::string> rows(code ? code->width : 0);
  for (std::size_t i = 0; i < rows.size() * rows.size(); ++i) {
    rows[i / rows.size()] += (code->data[i] & 1U) != 0 ? '1' : '0';
  }
  return rows;
}

std::string qr_blocks(const std::string& text) {
  constexpr int quiet_zone = 2;
  constexpr std::array blocks{"█", "▀", "▄", " "};
  const std::vector<std::string> rows = qr_rows(text);
  const int size = static_cast<int>(rows.size());
  const auto dark = [&](int y, int x) { return y >= 0 && y < size && x >= 0 && x < size && rows[y][x] == '1'; };
  std::string drawing;
  for (int y = -quiet_zone; y < size + quiet_zone; y += 2) {
    drawing += "  ";
    for (int x = -quiet_zone; x < size + quiet_zone; ++x) {
      drawing += blocks.at((dark(y, x) ? 2 : 0) + (dark(y + 1, x) ? 1 : 0));
    }
    drawing += '\n';
  }
  return drawing;
}

}  // namespace loftwire::formats
