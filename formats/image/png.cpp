#include "formats/image/png.hpp"

#include <bit>
#include <csetjmp>
#include <cstring>
#include <new>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <png.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace loftwire::formats {
namespace {

/// Owns libpng's state for one file. Its simplified interface is of no use here, since that applies gamma.
class PngDecoder {
 public:
  explicit PngDecoder(std::string_view bytes)
      : unread_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, on_read);
  }
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;

  /// With three channels, each pixel has a level for red, green and blue.
  physics::HeightGrid decode(int channels, int most) {
    guarded([this] {
      // Skips all that does not make up the pixels, such as compressed text.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    physics::HeightGrid grid{static_cast<int>(png_get_image_width(png_, info_)),
                             static_cast<int>(png_get_image_height(png_, info_))};
    if (grid.columns > most || grid.rows > most) {
      throw InputError(
          fmt::format("it is {} by {} pixels; the limit is {} by {}", grid.columns, grid.rows, most, most));
    }
    const std::size_t row_levels = static_cast<std::size_t>(grid.columns) * channels;
    grid.levels.resize(row_levels * grid.rows);
    std::vector<png_bytep> rows;
    for (std::size_t start = 0; start < grid.levels.size(); start += row_levels) {
      rows.push_back(reinterpret_cast<png_bytep>(&grid.levels[start]));
    }
    guarded([&] {
      ask_for_levels(channels);
      png_read_image(png_, rows.data());
    });
    return grid;
  }

 private:
  /// libpng reports a fault by a long jump to here, so `step` must hold nothing with a destructor.
  template <typename Step>
  void guarded(Step step) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw InputError("the PNG is damaged: " + printable(fault_));
    step();
  }

  void ask_for_levels(int channels) {
    png_set_expand_16(png_);
    png_set_strip_alpha(png_);
    if (channels == 3) {
      png_set_gray_to_rgb(png_);
    } else if ((png_get_color_type(png_, info_) & PNG_COLOR_MASK_COLOR) != 0) {
      png_set_rgb_to_gray_fixed(png_, PNG_ERROR_ACTION_NONE, -1, -1);
    }
    if constexpr (std::endian::native == std::endian::little) png_set_swap(png_);
    png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
  }

  static void on_read(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& unread = static_cast<PngDecoder*>(png_get_io_ptr(png))->unread_;
    if (count > unread.size()) png_error(png, "it ends too soon");
    std::memcpy(into, unread.data(), count);
    unread.remove_prefix(count);
  }

  static void on_error(png_structp png, png_const_charp message) {
    static_cast<PngDecoder*>(png_get_error_ptr(png))->fault_ = message;
    png_longjmp(png, 1);
  }

  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  std::string_view unread_;
  std::string fault_;
  png_structp png_;
  png_infop info_;
};

void require_png(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return;
  const std::string start = lower_case(bytes.substr(0, 16));
  const bool is_tiff =
      start.starts_with("ii*") || start.starts_with("ii+") || start.starts_with(std::string("mm\0", 3));
  if (!is_tiff && start.find("ncols") == std::string::npos) throw InputError("it is not a PNG file");
  throw InputError(fmt::format(
      "it is {0}, not a PNG file. Convert it with GDAL: gdalwarp -t_srs EPSG:4326 in.{1} map.tif, and then "
      "gdal_translate -of PNG -ot UInt16 -scale map.tif out.png. gdalinfo -mm map.tif gives its edges, and its lowest "
      "and highest points, whose difference is the height from black to white",
      is_tiff ? "a TIFF" : "an ASCII grid", is_tiff ? "tif" : "asc"));
}

}  // namespace

physics::HeightGrid read_height_png(std::string_view bytes) {
  require_png(bytes);
  return PngDecoder(bytes).decode(1, physics::limits::max_grid_pixels);
}

ColourPicture read_colour_png(std::string_view bytes, int max_side) {
  require_png(bytes);
  const physics::HeightGrid grid = PngDecoder(bytes).decode(3, max_side);
  ColourPicture picture{grid.columns, grid.rows};
  picture.bytes.reserve(grid.levels.size());
  for (const std::uint16_t level : grid.levels) picture.bytes.push_back(static_cast<std::uint8_t>(level >> 8U));
  return picture;
}

std::string height_png(const physics::HeightGrid& grid) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = grid.columns;
  image.height = grid.rows;
  image.format = PNG_FORMAT_LINEAR_Y;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, grid.levels.data(), 0, nullptr) == 0) {
    throw std::runtime_error(fmt::format("libpng cannot write a heightmap: {}", std::data(image.message)));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace loftwire::formats
