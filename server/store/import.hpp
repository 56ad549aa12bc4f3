#pragma once

#include <atomic>
#include <iosfwd>

#include "server/store/import_report.hpp"

namespace loftwire::server {

/// Adds a file's shots to the store, wholly or not at all. A shot that it has already is not added again, but takes the
/// stored one's place if it is now read differently. It commits a few at a time, so a running server is never kept
/// waiting, and they become visible together at the end. The file is kept, and choices are remembered for its layout,
/// only if the stream can seek.
///
/// Throws InputError for a file that cannot be used, and a busy Error if the store cannot take it. The space that a
/// failed import took is given back before it returns.
ImportReport import_shots(Store& store, std::istream& file, const ImportRequest& request,
                          const config::Settings& settings, const std::atomic<bool>& cancelled);

/// Says what that would do, and stores nothing. Why a file cannot be used is the report's `problem`.
ImportReport preview_import(Store& store, std::istream& file, const ImportRequest& request,
                            const config::Settings& settings, const std::atomic<bool>& cancelled);

/// What it takes to do an import again another way.
struct Redo {
  std::string file;
  ImportRequest request;
};
/// `changes` are the choices that are to differ. Throws an Error if there is no such import, or its file was not kept.
Redo redo_of(Store& store, std::int64_t id, const Json& changes);

}  // namespace loftwire::server
