#pragma once

#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct XML_ParserStruct;

namespace loftwire::formats {

inline constexpr std::size_t max_xml_depth = 32;
inline constexpr std::size_t max_xml_tag_bytes = std::size_t{1024} * 1024;
/// The different names of elements and attributes in one file, together. The parser keeps each that it meets.
inline constexpr std::size_t max_xml_name_bytes = std::size_t{64} * 1024;

/// A start tag, an end tag or a piece of text. Names have no namespace prefix.
struct XmlEvent {
  enum class Kind { start, end, text };

  Kind kind = Kind::text;
  std::string text;  ///< The element's name, or the text itself.
  std::vector<std::pair<std::string, std::string>> attributes;

  bool starts(std::string_view name) const { return kind == Kind::start && text == name; }
  bool ends(std::string_view name) const { return kind == Kind::end && text == name; }
  /// Empty if the tag has no such attribute.
  std::string_view attribute(std::string_view name) const;
};

/// Reads XML a piece at a time. It refuses a DOCTYPE, so no entity is ever expanded.
class XmlReader {
 public:
  /// Fills as much of a buffer as it can, and returns how much that was, which is 0 at the end.
  using Source = std::function<std::size_t(std::span<char>)>;

  /// A refusal reads "WHAT cannot be read: CAUSE; ADVICE".
  XmlReader(Source source, std::string what, std::string advice);
  XmlReader(const XmlReader&) = delete;
  XmlReader& operator=(const XmlReader&) = delete;

  /// Throws InputError if the XML is broken or passes a limit.
  std::optional<XmlEvent> next();

  /// Throws InputError.
  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  template <typename Handle>
  static void guarded(void* reader, Handle handle);
  void feed();
  void start_element(const char* name, const char** attributes);
  std::string local_name(std::string_view name);

  Source source_;
  std::string what_;
  std::string advice_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
  std::deque<XmlEvent> events_;
  std::exception_ptr fault_;  ///< From a handler, since it must not pass through the parser's C frames.
  std::set<std::string, std::less<>> names_;
  std::size_t name_bytes_ = 0;
  std::size_t depth_ = 0;
  bool ended_ = false;
};

}  // namespace loftwire::formats
