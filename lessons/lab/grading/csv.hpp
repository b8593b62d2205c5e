/// @file
/// CSV as spreadsheets and course platforms save it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/base/files.hpp"

namespace inarow::lab {

using CsvRow = std::vector<std::string>;

/// A header and the rows under it, each at least as long as the header.
struct CsvTable {
    CsvRow header;
    std::vector<CsvRow> rows;
    char separator = ',';
    bool byte_order_mark = false;

    /// The first column with this heading, ignoring letter case and spaces at the ends.
    std::optional<std::size_t> column(std::string_view heading) const;
};

/// The most that read_csv() takes.
inline constexpr std::size_t max_csv_bytes = std::size_t{64} << 20U;

/// Reads a file whose cells are separated by commas, semicolons or tabs. Its header is the first
/// row with any of the headings in `keys`: if there is none, so is there no table. Blank rows are
/// dropped. Throws an Error if the file is unreadable or a quote is never closed.
std::optional<CsvTable> read_csv(const fs::path& file, const std::vector<std::string>& keys);

/// The table as a file. A cell that a spreadsheet would run as a formula gains a leading `'`.
std::string csv_text(const CsvTable& table);

/// A cell as csv_text() writes it, before any quoting.
std::string inert_cell(std::string_view cell);

}  // namespace inarow::lab
