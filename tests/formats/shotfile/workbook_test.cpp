#include <gmock/gmock.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "base/timestamp.hpp"
#include "formats/workbook/cell_format.hpp"
#include "formats/workbook/limits.hpp"
#include "formats/xml/xml_reader.hpp"
#include "imported.hpp"
#include "physics/units.hpp"
#include "workbook_bytes.hpp"

namespace loftwire::formats::shotfile {
namespace {

using physics::units::mph;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string plain_rows = inline_rows("Club,speed_mph,vla_deg\n7i,110,18");

TestWorkbook book_of(const std::string& rows) { return {{{R"(name="Shots")", rows}}}; }

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t each = 0; each < times; ++each) all += text;
  return all;
}

/// The most memory that this process has held so far, or 0 on Windows.
std::size_t peak_memory_bytes() {
#ifdef _WIN32
  return 0;
#else
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
#endif
}

TEST(Workbook, ReadsStringsNumbersFormulasAndSkippedCells) {
  TestWorkbook book = book_of(
      inline_rows("Player,Club,Note,Ball Speed (mph),Launch Angle,Spin Rate,Humidity (%),Excluded,Club Path") +
      R"(<row r="7"><c r="A7" t="s"><v>1</v></c><c r="B7" t="s"><v>0</v></c><c r="D7"><f>55*2</f><v>110.125</v></c>)"
      R"(<c r="E7" t="str"><v>18,5</v></c><c><v>6.2E3</v></c><c s="1"><v>0.6</v></c><c t="b"><v>1</v></c>)"
      R"(<c t="e"><v>#N/A</v></c><c r="M7" t="s"><v>0</v></c><c r="XFD7" s="1"/></row>)"
      R"(<x:row r="9"><x:c r="D9"><x:v>90</x:v></x:c><x:c r="E9"><x:v>20</x:v></x:c></x:row>)");
  book.strings = R"(<si><r><t xml:space="preserve">7 </t></r> <r><rPr/><t>Iron</t></r><rPh><t>seven</t></rPh></si>)"
                 "<si><t>Zoë &amp; Al_x000D_</t></si>";
  book.styles = R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="9"/></cellXfs>)";
  const Imported file(book.bytes());
  EXPECT_THAT(file.skipped, IsEmpty());
  ASSERT_EQ(file.rows.size(), 2);
  const ShotRow& row = file.rows[0];
  EXPECT_EQ(row.line, 7);
  EXPECT_EQ(row.player, "Zoë & Al");
  EXPECT_EQ(row.club, "7 Iron");
  EXPECT_EQ(row.strike.launch, (physics::Launch{110.125 * mph, 18.5, 0, 6200, 0}));
  EXPECT_EQ(row.weather.humidity_pct, 60);
  EXPECT_EQ(row.excluded, true);
  EXPECT_TRUE(row.strike.club_data.empty());
  EXPECT_TRUE(file.rows[1].strike.spin_estimated);
}

TEST(Workbook, ReadsDatesByTheirStyleInBothCalendars) {
  const auto time_of = [](const char* cells, const char* properties = "") {
    TestWorkbook book = book_of(inline_rows("speed_mph,vla_deg,Date,Time") + "<row><c><v>90</v></c><c><v>20</v></c>" +
                                cells + "</row>");
    book.styles =
        R"(<numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy\ hh:mm"/></numFmts><cellStyleXfs><xf/></cellStyleXfs>)"
        R"(<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="21"/></cellXfs>)";
    book.properties = properties;
    return iso_timestamp(Imported(book.bytes()).records.at(0).shot.time);
  };
  const std::string expected = "2026-03-04T18:30:00.000Z";
  EXPECT_EQ(time_of(R"(<c s="1"><v>46085.770833333328</v></c>)"), expected);
  EXPECT_EQ(time_of(R"(<c s="1"><v>44623.770833333336</v></c>)", R"(date1904="1")"), expected);
  EXPECT_EQ(time_of(R"(<c s="2"><v>46085</v></c><c s="3"><v>0.77083333333</v></c>)"), expected);
  EXPECT_EQ(time_of(R"(<c t="d"><v>2026-03-04T18:30:00</v></c>)"), expected);
}

TEST(Workbook, DoesNotTakeAUnitOrAColourForADate) {
  for (const char* code : {R"(0.0 "yds")", R"(0\ \y\d)", "[Red]0.0", "General", "#,##0", "0.00E+00", "@"}) {
    EXPECT_EQ(workbook::format_of_code(code), workbook::CellFormat::number) << code;
  }
  EXPECT_EQ(workbook::format_of_code("[$-409]h:mm:ss.000 AM/PM"), workbook::CellFormat::clock);
}

TEST(Workbook, ReadsEverySheetOfShotsOnce) {
  const TestWorkbook book{{{R"(name="Notes")", inline_rows("Windy")},
                           {R"(name="Club Summary")", inline_rows("Club,speed_mph,vla_deg\n7i,111,18")},
                           {R"(name="Driver")", inline_rows("speed_mph,vla_deg\n150,12\nfast,12\n150,12")},
                           {R"(name="Old" state="hidden")", inline_rows("speed_mph,vla_deg\n50,12")},
                           {R"(name="All")", inline_rows("vla_deg,speed_mph,Club\n12,150,Driver\n30,70,SW")}}};
  const Imported file(book.bytes());
  ASSERT_EQ(file.records.size(), 3);
  EXPECT_EQ(file.records[1].shot.club, golf::Club::dr);
  EXPECT_EQ(file.records[2].shot.club, golf::Club::sw);
  EXPECT_EQ(file.rows[2].id, "5");
  EXPECT_THAT(file.skipped, ElementsAre(HasSubstr(R"(line 3: sheet "Driver": speed_mph is "fast")"),
                                        R"(line 2: sheet "All": an earlier sheet has the same shot)"));
  EXPECT_THAT(file.notes, ElementsAre(HasSubstr("Notes"), HasSubstr("summary"), HasSubstr("hidden")));
  EXPECT_EQ(Imported(TestWorkbook{{{R"(name="Summary")", plain_rows}}}.bytes()).rows.size(), 1);
}

TEST(Workbook, NamesTheSheetThatLacksAColumn) {
  const TestWorkbook book{{{R"(name="A")", ""}, {R"(name="B")", inline_rows("Club,speed_mph\n7i,110")}}};
  EXPECT_THAT(refusal_of(book.bytes()), HasSubstr(R"(sheet "B": line 1 names a ball speed but no launch angle)"));
}

TEST(Workbook, RefusesToUnpackPastTheLimitWhateverSizeIsStated) {
  std::vector<ZipPart> parts = book_of("").parts();
  // This is no XML, so the refusal would name that if any of it were unpacked.
  parts.back().text = std::string(workbook::mebibyte, '&');
  parts.back().times = 1000;
  const std::size_t peak_before = peak_memory_bytes();
  EXPECT_THAT(refusal_of(zip_of(parts)), HasSubstr("unpacks to over 256 MiB"));
  parts.back().stated_size = 1000;
  EXPECT_THAT(refusal_of(zip_of(parts)), HasSubstr("more than its stated size"));
  EXPECT_LT(peak_memory_bytes() - peak_before, 200 * workbook::mebibyte);
}

TEST(Workbook, RefusesWhatPassesItsOtherLimits) {
  EXPECT_THAT(refusal_of(book_of(repeated("<a>", max_xml_depth)).bytes()), HasSubstr("deeper than 32"));
  EXPECT_THAT(refusal_of(book_of("<a b='" + std::string(2 * workbook::mebibyte, 'x') + "'/>").bytes()),
              HasSubstr("a tag is over 1 MiB"));
  std::string tags;
  for (int each = 0; each < 20'000; ++each) tags += fmt::format("<tag{}/>", each);
  EXPECT_THAT(refusal_of(book_of(tags).bytes()), HasSubstr("too many kinds of tag"));

  std::vector<ZipPart> parts = book_of(plain_rows).parts();
  parts.back().text.insert(0, R"(<!DOCTYPE a [<!ENTITY b "c">]>)");
  EXPECT_THAT(refusal_of(zip_of(parts)), HasSubstr("DOCTYPE"));
  while (parts.size() <= workbook::max_entries) parts.push_back({std::to_string(parts.size()), "x"});
  EXPECT_THAT(refusal_of(zip_of(parts)), HasSubstr("over 2000 entries"));

  TestWorkbook book = book_of("<row>" + repeated(R"(<c t="s"><v>0</v></c>)", 3) + "</row>");
  book.strings = "<si><t>" + std::string(workbook::mebibyte / 2, 'x') + "</t></si>";
  EXPECT_THAT(refusal_of(book.bytes()), HasSubstr("row 1 is over 1 MiB"));
  book.strings = repeated(book.strings, 65);
  EXPECT_THAT(refusal_of(book.bytes()), HasSubstr("over 32 MiB of them"));
}

TEST(Workbook, IsRefusedWholeIfItIsDamaged) {
  const std::string whole = book_of(plain_rows).bytes();
  EXPECT_THAT(refusal_of(whole.substr(0, whole.size() - 30)), HasSubstr("damaged or cut short"));
  EXPECT_THROW(Imported(book_of(plain_rows + R"(<row><c t="s"><v>9</v></c></row>)").bytes()), FileError);
  EXPECT_THROW(Imported(book_of(plain_rows + std::string(100'000, ' ') + "<row>").bytes()), FileError);
}

TEST(OtherFormat, IsNamedWithTheWayOut) {
  using std::string_literals::operator""s;
  const std::string compound = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\n";
  std::string encrypted = compound;
  for (const char letter : "EncryptedPackage") encrypted += {letter, '\0'};
  for (const auto& [bytes, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {compound, "(.xls), or another old Office file; open it"},
           {encrypted, "without a password"},
           {zip_of({{.name = "xl/workbook.xml", .text = "x", .flags = 1}}), "without a password"},
           {zip_of({{"content.xml", "x"}}), "(.ods); save it as"},
           {zip_of({{"Index/Document.iwa", "x"}}), "Numbers, choose File"},
           {zip_of({{"xl/workbook.bin", "x"}}), "(.xlsb); save it as"},
           {zip_of({{"shots.csv", "x"}}), "zip archive, not a workbook; unpack it"},
           {"%PDF-1.7\n", "PDF document; export"},
           {"\x89PNG\r\n", "PNG picture; export"},
           {"\xff\xd8\xff\xe0", "JPEG picture; export"},
           {"\0\0\0\x18"s + "ftypheic", "HEIC picture; export"},
           {"<?xml version=\"1.0\"?>\n<Workbook/>", "XML file; open it"},
       }) {
    EXPECT_THAT(refusal_of(bytes), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace loftwire::formats::shotfile
