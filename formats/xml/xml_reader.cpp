#include "formats/xml/xml_reader.hpp"

#include <new>

#include <expat.h>
#include <fmt/core.h>

#include "base/error.hpp"

namespace loftwire::formats {
namespace {

constexpr std::size_t xml_piece_bytes = std::size_t{32} * 1024;

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

std::string_view XmlEvent::attribute(std::string_view name) const {
  for (const auto& [key, value] : attributes) {
    if (key == name) return value;
  }
  return {};
}

template <typename Handle>
void XmlReader::guarded(void* reader, Handle handle) {
  XmlReader& self = *static_cast<XmlReader*>(reader);
  if (self.fault_) return;
  try {
    handle(self);
  } catch (...) {
    self.fault_ = std::current_exception();
    XML_StopParser(self.parser_.get(), XML_FALSE);
  }
}

XmlReader::XmlReader(Source source, std::string what, std::string advice)
    : source_(std::move(source)),
      what_(std::move(what)),
      advice_(std::move(advice)),
      parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
  if (!parser_) throw std::bad_alloc();
  XML_SetUserData(parser_.get(), this);
  XML_SetStartElementHandler(parser_.get(), [](void* reader, const char* name, const char** attributes) {
    guarded(reader, [&](XmlReader& self) { self.start_element(name, attributes); });
  });
  XML_SetEndElementHandler(parser_.get(), [](void* reader, const char* name) {
    guarded(reader, [&](XmlReader& self) {
      --self.depth_;
      self.events_.push_back({XmlEvent::Kind::end, std::string(without_prefix(name))});
    });
  });
  XML_SetCharacterDataHandler(parser_.get(), [](void* reader, const char* text, int size) {
    guarded(reader, [&](XmlReader& self) {
      if (self.events_.empty() || self.events_.back().kind != XmlEvent::Kind::text) self.events_.emplace_back();
      self.events_.back().text.append(text, size);
    });
  });
  XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* reader, const char*, const char*, const char*, int) {
    guarded(reader, [](const XmlReader& self) { self.refuse("it has a DOCTYPE"); });
  });
}

std::optional<XmlEvent> XmlReader::next() {
  for (std::size_t fed = 0; events_.empty() && !ended_; fed += xml_piece_bytes) {
    if (fed > max_xml_tag_bytes) refuse(fmt::format("a tag is over {} MiB", max_xml_tag_bytes >> 20));
    feed();
  }
  if (events_.empty()) return std::nullopt;
  XmlEvent event = std::move(events_.front());
  events_.pop_front();
  return event;
}

void XmlReader::refuse(std::string_view cause) const {
  throw InputError(fmt::format("{} cannot be read: {}; {}", what_, cause, advice_));
}

void XmlReader::feed() {
  std::string piece(xml_piece_bytes, '\0');
  const std::size_t size = source_(piece);
  ended_ = size == 0;
  const XML_Status status = XML_Parse(parser_.get(), piece.data(), static_cast<int>(size), ended_ ? 1 : 0);
  if (fault_) std::rethrow_exception(fault_);
  if (status != XML_STATUS_OK) refuse(XML_ErrorString(XML_GetErrorCode(parser_.get())));
}

void XmlReader::start_element(const char* name, const char** attributes) {
  if (++depth_ > max_xml_depth) refuse(fmt::format("it nests deeper than {}", max_xml_depth));
  XmlEvent event{XmlEvent::Kind::start, local_name(name)};
  for (; *attributes != nullptr; attributes += 2)
    event.attributes.emplace_back(local_name(attributes[0]), attributes[1]);
  events_.push_back(std::move(event));
}

std::string XmlReader::local_name(std::string_view name) {
  if (!names_.contains(name)) {
    name_bytes_ += name.size();
    if (name_bytes_ > max_xml_name_bytes) refuse("it has too many kinds of tag");
    names_.emplace(name);
  }
  return std::string(without_prefix(name));
}

}  // namespace loftwire::formats
