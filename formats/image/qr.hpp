#pragma once

#include <string>
#include <vector>

namespace loftwire::formats {

/// A QR code's rows, each of '1' for dark and '0' for light, without the quiet zone. Empty if the text is too long.
std::vector<std::string> qr_rows(const std::string& text);

/// The code in block characters, two rows to a line, for a terminal with light text on a dark ground.
std::string qr_blocks(const std::string& text);

}  // namespace loftwire::formats
