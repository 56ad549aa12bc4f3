#include "server/store/sqlite.hpp"

#include <cassert>
#include <limits>
#include <thread>

#include <sqlite3.h>

#include "base/names.hpp"

namespace loftwire::server::sqlite {
namespace {

Cause cause_of(int code) {
  switch (code) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return Cause::damage;
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR:
    case SQLITE_MISMATCH:
    case SQLITE_RANGE:
    case SQLITE_TOOBIG: return Cause::statement;
    default: return Cause::system;
  }
}

void check(sqlite3* connection, int code) {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  throw Error(sqlite3_errmsg(connection), cause_of(code));
}

/// SQLite's own handler backs off to 100 ms, and would keep missing the short gaps that an import leaves.
int wait_for_lock(void* /*context*/, int tries) {
  constexpr std::chrono::seconds limit{5};
  thread_local std::chrono::steady_clock::time_point first_try;
  if (tries == 0) first_try = std::chrono::steady_clock::now();
  std::this_thread::sleep_for(std::chrono::microseconds(250));
  return std::chrono::steady_clock::now() - first_try < limit ? 1 : 0;
}

std::string_view bytes_of(sqlite3_value* value) {
  if (sqlite3_value_type(value) == SQLITE_NULL) return {};
  const auto* data = static_cast<const char*>(sqlite3_value_blob(value));
  return data == nullptr ? std::string_view() : std::string_view(data, sqlite3_value_bytes(value));
}

void sql_folded(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
  const std::string folded = folded_name(bytes_of(arguments[0]));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant
  sqlite3_result_text64(context, folded.data(), folded.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void sql_mentions(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
  sqlite3_result_int(context, mentions(bytes_of(arguments[0]), bytes_of(arguments[1])) ? 1 : 0);
}

struct Binder {
  int operator()(std::nullptr_t) const { return sqlite3_bind_null(statement, index); }
  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, index, value); }
  int operator()(double value) const { return sqlite3_bind_double(statement, index, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(), copied, SQLITE_UTF8);
  }
  int operator()(Blob blob) const {
    return sqlite3_bind_blob64(statement, index, blob.bytes.data(), blob.bytes.size(), copied);
  }

  sqlite3_stmt* statement;
  int index;
  sqlite3_destructor_type copied = SQLITE_TRANSIENT;  // NOLINT(performance-no-int-to-ptr): SQLite's own constant
};

}  // namespace

Rows::Rows(const std::shared_ptr<sqlite3_stmt>& statement) : statement_(statement.get(), Reset{statement}) {}

void Rows::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

bool Rows::next() {
  column_ = 0;
  const int code = sqlite3_step(statement_.get());
  check(sqlite3_db_handle(statement_.get()), code);
  return code == SQLITE_ROW;
}

// Each sqlite3_column_ call finds the column and checks the connection again, so a column is fetched once, as a value.
// SQLite calls such a value unprotected, which matters only on a connection that has a mutex. Ours have none.
sqlite3_value* Rows::take_value() { return sqlite3_column_value(statement_.get(), column_++); }

bool Rows::take_null() {
  const bool null = sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
  if (null) ++column_;
  return null;
}

std::int64_t Rows::integer() { return sqlite3_value_int64(take_value()); }

double Rows::real() { return sqlite3_value_double(take_value()); }

std::string_view Rows::bytes_view() { return bytes_of(take_value()); }

std::optional<std::int64_t> Rows::strict_integer() {
  sqlite3_value* const value = take_value();
  if (sqlite3_value_type(value) != SQLITE_INTEGER) return std::nullopt;
  return sqlite3_value_int64(value);
}

double Rows::number_or_nan() {
  sqlite3_value* const value = take_value();
  const int type = sqlite3_value_type(value);
  if (type != SQLITE_FLOAT && type != SQLITE_INTEGER) return std::numeric_limits<double>::quiet_NaN();
  return sqlite3_value_double(value);
}

std::string_view Rows::taken_column_name() const { return sqlite3_column_name(statement_.get(), column_ - 1); }

Database::Database(const std::filesystem::path& file) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(std::filesystem::absolute(file).string().c_str(), &opened,
                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  check(opened, code);
  assert(sqlite3_db_mutex(opened) == nullptr);  // Rows::take_value relies on it.
  sqlite3_busy_handler(opened, wait_for_lock, nullptr);
  constexpr int pure = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
  check(opened, sqlite3_create_function(opened, "folded", 1, pure, nullptr, sql_folded, nullptr, nullptr));
  check(opened, sqlite3_create_function(opened, "mentions", 2, pure, nullptr, sql_mentions, nullptr, nullptr));
  sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void Database::allow_checkpoint_on_close() {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

std::recursive_mutex& Database::writing_mutex() {
  static std::recursive_mutex mutex;
  return mutex;
}

void Database::checkpoint() {
  const std::scoped_lock turn(writing_mutex());
  const int code = sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
  if (code != SQLITE_BUSY) check(connection_.get(), code);
}

void Database::checkpoint_and_truncate() {
  const std::scoped_lock turn(writing_mutex());
  // This checkpoint holds the write lock, so waiting for a slow reader would hold up live shots.
  sqlite3_busy_handler(connection_.get(), nullptr, nullptr);
  const int code = sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  sqlite3_busy_handler(connection_.get(), wait_for_lock, nullptr);
  if (code != SQLITE_BUSY) check(connection_.get(), code);
}

void Database::scrub() {
  const std::scoped_lock turn(writing_mutex());
  script("VACUUM");
  check(connection_.get(),
        sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr));
}

void Database::script(const std::string& sql) {
  check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Rows Database::query(const std::string& sql, const std::vector<Value>& values) {
  const std::shared_ptr<sqlite3_stmt>* statement = statements_.find(sql);
  if (statement == nullptr) {
    sqlite3_stmt* prepared = nullptr;
    check(connection_.get(), sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
    statement = &statements_.put(sql, {prepared, sqlite3_finalize});
  }
  int index = 0;
  for (const Value& value : values) check(connection_.get(), std::visit(Binder{statement->get(), ++index}, value));
  return Rows(*statement);
}

void Database::run(const std::string& sql, const std::vector<Value>& values) {
  const std::scoped_lock turn(writing_mutex());
  query(sql, values).next();
}

std::optional<std::int64_t> Database::integer(const std::string& sql, const std::vector<Value>& values) {
  Rows rows = query(sql, values);
  if (!rows.next() || rows.take_null()) return std::nullopt;
  return rows.integer();
}

// It fails only where SQLite has rolled back already.
void Database::roll_back() { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

}  // namespace loftwire::server::sqlite
