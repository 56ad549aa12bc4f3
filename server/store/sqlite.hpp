#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

/// SQLite's C interface, with ownership and exceptions.
namespace loftwire::server::sqlite {

class Error : public std::runtime_error {
 public:
  Error(const std::string& message, bool damaged) : std::runtime_error(message), damaged_(damaged) {}
  /// The file is at fault, not the disk or another process.
  bool damaged() const { return damaged_; }

 private:
  bool damaged_;
};

struct Blob {
  std::string_view bytes;
};
using Value = std::variant<std::nullptr_t, std::int64_t, double, std::string_view, Blob>;

/// A statement under way. Its columns are read in order.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  bool next();
  /// Passes over the next column if it is null.
  bool take_null();
  std::int64_t integer();
  double real();
  /// Text or a blob. Null is empty.
  std::string bytes();

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;  ///< Reset at the end, not finalised.
  int column_ = 0;
};

/// One connection, for one thread at a time.
class Database {
 public:
  /// Makes the file if there is none. Until `allow_checkpoint_on_close`, closing leaves the file as it is.
  explicit Database(const std::filesystem::path& file);

  void allow_checkpoint_on_close();
  /// Any number of statements, with no parameters.
  void script(const std::string& sql);
  /// Statements are prepared once and kept, so `sql` never holds a value.
  Rows query(const std::string& sql, const std::vector<Value>& values = {});
  void run(const std::string& sql, const std::vector<Value>& values = {}) { query(sql, values).next(); }
  /// The first column of the first row, unless there is none or it is null.
  std::optional<std::int64_t> integer(const std::string& sql, const std::vector<Value>& values = {});

  /// Runs `work` under the write lock, and commits all that it did, or nothing if anything throws.
  template <typename Work>
  void transact(Work work) {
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
  void roll_back();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

}  // namespace loftwire::server::sqlite
