#include "server/store/branding.hpp"

#include <nlohmann/json.hpp>

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"

namespace loftwire::server {
namespace {

struct Branding {
  std::string name;
  std::string logo;
};

Branding stored_branding(Store& store) {
  sqlite::Rows row = store.database().query("SELECT name, logo FROM branding");
  return row.next() ? Branding{row.bytes(), row.bytes()} : Branding{};
}

}  // namespace

std::string branding_document(Store& store) {
  const Branding branding = stored_branding(store);
  JsonWriter out;
  out.begin_object().key("name").string(branding.name).key("logo");
  return (branding.logo.empty() ? out.null() : out.string(branding.logo)).end_object().take();
}

void change_branding(Store& store, const Json& change) {
  store.transact([&] {
    Branding branding = stored_branding(store);
    JsonBinder()
        .text("name", branding.name, golf::max_name_bytes)
        .text("logo", branding.logo, max_logo_bytes)
        .read(change);
    const std::string& logo = branding.logo;
    if (!logo.empty() && !logo.starts_with("data:image/png;base64,") && !logo.starts_with("data:image/jpeg;base64,")) {
      throw InputError("logo takes a PNG or a JPEG as a data URL, or null");
    }
    store.database().run("UPDATE branding SET name = ?, logo = ?", {branding.name, logo});
  });
}

}  // namespace loftwire::server
