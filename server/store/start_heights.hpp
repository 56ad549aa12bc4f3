#pragma once

#include "server/store/sqlite.hpp"

namespace loftwire::server {

/// Works out `start_y` for the shots that version 1 stored away from the origin, so that no list has to load their
/// landscapes. It builds each landscape once, one at a time. If it is interrupted, the next call goes on from there;
/// with nothing left to do it costs one look at an empty index. Shots on a damaged landscape are left as they are.
void fill_start_heights(sqlite::Database& database);

}  // namespace loftwire::server
