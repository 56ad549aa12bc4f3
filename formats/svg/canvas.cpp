#include "formats/svg/canvas.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire::formats::svg {
namespace {

constexpr std::string_view style_sheet = R"(
text{font:12px system-ui,"Segoe UI",Helvetica,Arial,sans-serif;fill:#475569}
.title{font-size:21px;font-weight:600;fill:#0f172a}.subtitle{font-size:13px}
.heading{font-size:14px;font-weight:600;fill:#0f172a}.tick{font-size:11px;fill:#64748b}
.badge{font-size:11px;font-weight:700;fill:#fff}
.middle{text-anchor:middle}.end{text-anchor:end}
.grid{stroke:#e8edf3}.zero{stroke:#b6c2d1}.guide{stroke:#64748b;stroke-dasharray:5 4}
polyline{fill:none;stroke-width:2;stroke-linejoin:round;stroke-linecap:round}
)";

std::string xml_text(std::string_view words) {
  std::string text;
  for (const char c : printable(words)) {
    switch (c) {
      case '&': text += "&amp;"; break;
      case '<': text += "&lt;"; break;
      case '>': text += "&gt;"; break;
      default: text += c;
    }
    // These two are good UTF-8, but XML forbids them.
    if (text.ends_with("\xef\xbf\xbe") || text.ends_with("\xef\xbf\xbf")) text.replace(text.size() - 3, 3, "\uFFFD");
  }
  return text;
}

/// A quarter of the colour on white. It is opaque, so that areas which overlap look like one.
Colour tint(Colour colour) { return 0xc0c0c0 + ((colour >> 2) & 0x3f3f3f); }

std::string point_list(std::span<const Point> points) {
  std::string list;
  for (const Point& point : points) list += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
  return list;
}

std::string path_data(const std::vector<std::vector<Point>>& parts, std::string_view ending) {
  std::string data;
  for (const std::vector<Point>& part : parts) data.append("M").append(point_list(part)).append(ending);
  return data;
}

}  // namespace

void Canvas::text(Point at, std::string_view words, std::string_view style) {
  if (words.empty()) return;
  body_ += fmt::format("<text x='{:.1f}' y='{:.1f}' class='{}'>{}</text>\n", at.x, at.y, style, xml_text(words));
}

void Canvas::upright_text(Point at, std::string_view words, std::string_view style) {
  body_ += fmt::format("<text transform='translate({:.1f} {:.1f}) rotate(-90)' class='{}'>{}</text>\n", at.x, at.y,
                       style, xml_text(words));
}

void Canvas::rule(Point from, Point to, std::string_view style) {
  body_ += fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' class='{}'/>\n", from.x, from.y, to.x, to.y, style);
}

void Canvas::marks(std::span<const Point> points, Mark mark, Colour colour, double foot) {
  if (points.empty()) return;
  constexpr std::size_t crowd = 200;
  const bool crowded = points.size() > crowd;
  const std::string ink = fmt::format("#{:06x}", colour);
  switch (mark) {
    case Mark::area:
      body_ += fmt::format("<polygon points='{}{:.1f},{:.1f} {:.1f},{:.1f}' fill='#{:06x}'/>\n", point_list(points),
                           points.back().x, foot, points.front().x, foot, tint(colour));
      [[fallthrough]];
    case Mark::line:
    case Mark::dashes:
      body_ += fmt::format("<polyline points='{}' stroke='{}'{}/>\n", point_list(points), ink,
                           mark == Mark::dashes ? " stroke-dasharray='5 5'" : "");
      break;
    case Mark::dots:
      circles(points, crowded ? 1.8 : 3.2, fmt::format("fill='{}' fill-opacity='{}'", ink, crowded ? 0.45 : 0.85));
      break;
    case Mark::rings: circles(points, 3.5, fmt::format("fill='#fff' stroke='{}' stroke-width='1.8'", ink)); break;
  }
}

void Canvas::shape(const std::vector<std::vector<Point>>& rings, std::string_view paint) {
  body_ += fmt::format("<path d='{}' fill-rule='evenodd' {}/>\n", path_data(rings, "Z"), paint);
}

void Canvas::lines(const std::vector<std::vector<Point>>& lines, std::string_view paint) {
  body_ += fmt::format("<path d='{}' fill='none' {}/>\n", path_data(lines, ""), paint);
}

void Canvas::disc(Point centre, double radius, std::string_view paint) {
  body_ += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{:.1f}' {}/>\n", centre.x, centre.y, radius, paint);
}

void Canvas::begin_window(Point corner, Point size) {
  body_ += fmt::format("<svg x='{:.0f}' y='{:.0f}' width='{:.0f}' height='{:.0f}' stroke-linejoin='round'>\n", corner.x,
                       corner.y, size.x, size.y);
}

void Canvas::circles(std::span<const Point> points, double radius, std::string_view attributes) {
  body_ += fmt::format("<g {}>", attributes);
  for (const Point& at : points) body_ += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{}'/>", at.x, at.y, radius);
  body_ += "</g>\n";
}

std::string Canvas::document(std::string_view title, double width, double height) const {
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width='{0:.0f}' height='{1:.0f}' viewBox='0 0 {0:.0f} {1:.0f}' "
      "role='img'>\n<title>{2}</title>\n<style>{3}</style>\n<rect width='100%' height='100%' "
      "fill='#fff'/>\n{4}</svg>\n",
      width, height, xml_text(title), style_sheet, body_);
}

}  // namespace loftwire::formats::svg
