#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/store/lru_cache.hpp"

struct sqlite3;
struct sqlite3_stmt;
struct sqlite3_value;

/// SQLite's C interface, with ownership and exceptions.
namespace loftwire::server::sqlite {

enum class Cause {
  system,     ///< The disk is full or failing, or another process holds the lock. The same work may succeed later.
  damage,     ///< The file is not what SQLite wrote.
  statement,  ///< The statement or its values are at fault, as when an id is taken. It will never succeed.
};

class Error : public std::runtime_error {
 public:
  Error(const std::string& message, Cause cause) : std::runtime_error(message), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

struct Blob {
  std::string_view bytes;
};
using Value = std::variant<std::nullptr_t, std::int64_t, double, std::string_view, Blob>;

template <typename Number>
Value nullable(const std::optional<Number>& number) {
  return number ? Value(*number) : Value(nullptr);
}
inline Value flag_value(bool flag) { return std::int64_t{flag ? 1 : 0}; }

/// A statement under way. Its columns are read in order.
class Rows {
 public:
  explicit Rows(const std::shared_ptr<sqlite3_stmt>& statement);

  bool next();
  /// Passes over the next column if it is null.
  bool take_null();
  std::int64_t integer();
  std::optional<std::int64_t> integer_or_null() { return take_null() ? std::nullopt : std::optional(integer()); }
  double real();
  /// Reads text or a blob. A null column reads as empty.
  std::string bytes() { return std::string(bytes_view()); }
  /// The same without a copy. It is valid until the next row.
  std::string_view bytes_view();

  /// The readers above convert a value of any other type silently. These take it, and give nothing or NaN. SQLite
  /// stores no NaN.
  std::optional<std::int64_t> strict_integer();
  double number_or_nan();
  /// The name of the column that was taken last.
  std::string_view taken_column_name() const;

 private:
  /// Resets the statement for its next use, and keeps it alive until then even if its connection evicts it.
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
    std::shared_ptr<sqlite3_stmt> owner;
  };

  sqlite3_value* take_value();

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  int column_ = 0;
};

/// One connection, for one thread at a time. Its SQL may call folded(name) and mentions(text, name) of base/names.hpp.
class Database {
 public:
  /// Makes the file if there is none. Until `allow_checkpoint_on_close`, closing leaves the file as it is.
  explicit Database(const std::filesystem::path& file);

  void allow_checkpoint_on_close();
  /// Copies the write-ahead log into the file, as far as other connections allow without waiting for them. It throws
  /// if the file cannot grow, which SQLite's automatic checkpoints keep quiet about.
  void checkpoint();
  /// Does the same, and then gives the log's space back to the disk unless another connection is using it.
  void checkpoint_and_truncate();
  /// Rewrites the file and empties the log, so that neither holds a byte of what has been deleted. Writers wait.
  void scrub();
  /// Runs any number of statements that have no parameters.
  void script(const std::string& sql);
  /// Prepared statements are cached by their text, so pass values as parameters and never inside `sql`.
  Rows query(const std::string& sql, const std::vector<Value>& values = {});
  /// Runs a statement that changes something.
  void run(const std::string& sql, const std::vector<Value>& values = {});
  /// Returns the first column of the first row, unless there is no row or the column is null.
  std::optional<std::int64_t> integer(const std::string& sql, const std::vector<Value>& values = {});

  /// Runs `work` under the write lock, and commits all that it did, or nothing if anything throws.
  template <typename Work>
  void transact(Work work) {
    const std::scoped_lock turn(writing_mutex());
    run("BEGIN IMMEDIATE");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

 private:
  static constexpr std::size_t max_cached_statements = 256;

  /// SQLite before 3.51.3 can, rarely, damage a file when one connection checkpoints while another writes. So the
  /// connections of a process take turns at both.
  static std::recursive_mutex& writing_mutex();
  void roll_back();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  LruCache<std::string, std::shared_ptr<sqlite3_stmt>> statements_{max_cached_statements};
};

}  // namespace loftwire::server::sqlite
