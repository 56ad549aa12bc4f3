#include "formats/shotfile/row_times.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire::formats::shotfile {
namespace {

std::string_view order_words(DateOrder order) { return order == DateOrder::dmy ? "day first" : "month first"; }

}  // namespace

bool RowTimes::take_title(std::string_view text) {
  const WrittenTime time = read_written_time(text);
  if (time.year != 0) title_ = time;
  return time.year != 0;
}

WrittenTime RowTimes::written(const Layout& layout, const CsvRecord& row) const {
  const WrittenTime time = read_written_time(layout.cell(row, Quantity::time));
  if (time.year != 0 && !layout.has(Quantity::date)) return time;
  WrittenTime date = layout.has(Quantity::date) ? read_written_time(layout.cell(row, Quantity::date)) : title_;
  if (time.clock) {
    date.clock = time.clock;
    date.has_zone = time.has_zone;
  }
  if (!date.habit) date.habit = time.habit;
  if (table_habit_) date.habit = table_habit_;
  return date;
}

/// A name may hold the day of the export, or a day in another zone. The two readings of a date are four weeks apart
/// or more, so only one of them can be near it.
void RowTimes::compare_with_name(const WrittenTime& time) {
  constexpr std::chrono::days reach(7);
  if (named_ || !date_in_name_ || !time.ambiguous()) return;
  for (const DateOrder order : {DateOrder::dmy, DateOrder::mdy}) {
    const auto moment = time.resolve(order);
    if (moment && std::chrono::abs(*moment - *date_in_name_) <= reach) named_ = order;
  }
}

bool RowTimes::preview(const Layout& layout, const CsvRecord& row) {
  const WrittenTime time = written(layout, row);
  if (!proved_) proved_ = time.proves();
  compare_with_name(time);
  return !proved_ && time.order_open;
}

void RowTimes::read(const Layout& layout, const CsvRecord& row, ShotRow& shot) {
  const WrittenTime time = written(layout, row);
  if (const std::optional<DateOrder> order = time.proves()) {
    if (used_.value_or(*order) != *order || proved_.value_or(*order) != *order) {
      throw FileError(fmt::format("line {}: its date is {}, unlike others in the file; write dates as 2025-05-14",
                                  row.line, order_words(*order)));
    }
    proved_ = order;
  }
  if (time.ambiguous() && !used_) {
    compare_with_name(time);
    used_ = proved_.value_or(given_.value_or(named_.value_or(time.habit.value_or(DateOrder::mdy))));
    by_habit_ = time.habit.has_value();
  }
  const auto moment = time.resolve(used_.value_or(proved_.value_or(DateOrder::mdy)));
  const bool has_text = !layout.cell(row, Quantity::date).empty() || !layout.cell(row, Quantity::time).empty();
  if (!moment && has_text && unreadable_rows_++ == 0) first_unreadable_line_ = row.line;
  shot.time = moment;
  shot.time_has_zone = (moment && time.has_zone) || !shot.record.empty();
}

std::vector<std::string> RowTimes::notes() const {
  std::vector<std::string> notes;
  if (used_ && !proved_ && !given_ && used_ == named_) {
    notes.push_back(fmt::format("dates are read {}, as the date in the file's name shows", order_words(*used_)));
  } else if (used_ && !proved_ && !given_) {
    notes.push_back(
        fmt::format("dates could be day first or month first; they are read {}, {}; if that is wrong, "
                    "import with the date order {}",
                    order_words(*used_), by_habit_ ? "as their style suggests" : "with nothing to confirm it",
                    *used_ == DateOrder::dmy ? "mdy" : "dmy"));
  }
  if (proved_ && given_ && proved_ != given_) {
    notes.push_back(fmt::format("dates are read {}, since some cannot be otherwise", order_words(*proved_)));
  }
  if (unreadable_rows_ > 0) {
    notes.push_back(fmt::format("no date could be read in {}, the first on line {}; such a shot has no time",
                                count_text(unreadable_rows_, "row"), first_unreadable_line_));
  }
  return notes;
}

}  // namespace loftwire::formats::shotfile
