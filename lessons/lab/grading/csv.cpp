#include "lessons/lab/grading/csv.hpp"

#include <csv.h>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

namespace inarow::lab {
namespace {

constexpr std::string_view utf8_mark = "\uFEFF";

struct ParsedRows {
    std::vector<CsvRow> rows;
    CsvRow current;
    bool quote_left_open = false;
};

ParsedRows parse_rows(std::string_view text, char separator) {
    const auto on_cell = [](void* cell, std::size_t size, void* parsed) {
        static_cast<ParsedRows*>(parsed)->current.emplace_back(
            size == 0 ? "" : static_cast<char*>(cell), size);
    };
    const auto on_row = [](int /*ending*/, void* data) {
        ParsedRows& parsed = *static_cast<ParsedRows*>(data);
        const auto blank = [](const std::string& cell) { return trim(cell).empty(); };
        if (!std::ranges::all_of(parsed.current, blank)) parsed.rows.push_back(parsed.current);
        parsed.current.clear();
    };
    ParsedRows parsed;
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &parsed);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    parsed.quote_left_open = csv_fini(&parser, on_cell, on_row, &parsed) != 0;
    csv_free(&parser);
    return parsed;
}

void append_row(std::string& text, const CsvRow& row, char separator) {
    for (const std::string& original : row) {
        if (&original != row.data()) text += separator;
        const std::string cell = inert_cell(original);
        // Any separator is quoted, since a spreadsheet splits on its own country's.
        if (cell.find_first_of(",;\t\"\r\n") == std::string::npos && trim(cell) == cell) {
            text += cell;
            continue;
        }
        std::string quoted(2 * cell.size() + 2, '\0');
        text.append(quoted, 0, csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    }
    text += '\n';
}

}  // namespace

std::optional<std::size_t> CsvTable::column(std::string_view heading) const {
    for (std::size_t i = 0; i < header.size(); ++i) {
        if (lower_case(trim(header[i])) == lower_case(trim(heading))) return i;
    }
    return std::nullopt;
}

std::optional<CsvTable> read_csv(const fs::path& file, const std::vector<std::string>& keys) {
    const std::string text = read_text(file, max_csv_bytes);
    const bool marked = fs::is_regular_file(file) && fs::file_size(file) > text.size();
    for (const char separator : {',', ';', '\t'}) {
        const ParsedRows parsed = parse_rows(text, separator);
        for (auto row = parsed.rows.begin(); row != parsed.rows.end(); ++row) {
            CsvTable table{*row, {}, separator, marked};
            const auto present = [&](const std::string& key) {
                return table.column(key).has_value();
            };
            if (row->size() < 2 || std::ranges::none_of(keys, present)) continue;
            if (parsed.quote_left_open) {
                throw Error(file.string() + " ends inside a quoted cell: it may be cut short");
            }
            table.rows.assign(row + 1, parsed.rows.end());
            for (CsvRow& below : table.rows) below.resize(std::max(below.size(), row->size()));
            return table;
        }
    }
    return std::nullopt;
}

std::string inert_cell(std::string_view cell) {
    const std::string_view start = trim(cell);
    const bool formula = start.find_first_of("=+-@") == 0 &&
                         start.find_first_not_of("0123456789.,", 1) != std::string::npos;
    return (formula || start.starts_with('=') ? "'" : "") + std::string(cell);
}

std::string csv_text(const CsvTable& table) {
    std::string text(table.byte_order_mark ? utf8_mark : "");
    append_row(text, table.header, table.separator);
    for (const CsvRow& row : table.rows) append_row(text, row, table.separator);
    return text;
}

}  // namespace inarow::lab
