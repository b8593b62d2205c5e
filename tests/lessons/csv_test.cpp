#include "lessons/lab/grading/csv.hpp"

#include <doctest/doctest.h>

using namespace inarow;
using namespace inarow::lab;

TEST_CASE("no cell is a formula, and numbers stay numbers") {
    for (const std::string cell : {"=1", "+A1", "-A1", "@x", "\t=1", "-1+1"})
        CHECK(inert_cell(cell) == "'" + cell);
    for (const std::string cell : {"", "-", "-1.5", "a=b"}) CHECK(inert_cell(cell) == cell);
}

TEST_CASE("cells keep their quotes, separators, line ends and accents") {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "sheet.csv";
    const CsvTable table{{"id", "note"},
                         {{"1", "say \"é\", twice"}, {"2", "a;b\r\nc"}, {"3", "\""}, {"4", " x"}}};
    write_file(file, csv_text(table));
    CHECK(read_csv(file, {"id"}).value().rows == table.rows);
    write_file(file, "Marks\r\r id ; \"note\" \r1;5\" nail\r;\r2;\"a \"b\" c\"");
    CHECK(read_csv(file, {"id"}).value().rows ==
          std::vector<CsvRow>{{"1", "5\" nail"}, {"2", "a \"b\" c"}});
    write_file(file, "id,note\n1,\"cut sh");
    CHECK_THROWS_WITH(read_csv(file, {"id"}), doctest::Contains("ends inside a quoted cell"));
}
