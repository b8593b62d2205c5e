#include "lessons/lab/grading/csv.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/spirit/home/x3.hpp>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

namespace inarow::lab {
namespace {

constexpr std::string_view utf8_mark = "\uFEFF";

struct ParsedRows {
    std::vector<CsvRow> rows;
    bool quote_left_open = false;
};

ParsedRows parse_rows(std::string_view text, char separator) {
    namespace x3 = boost::spirit::x3;
    ParsedRows parsed;
    CsvRow row;
    const auto on_plain = [&](const auto& found) {
        row.emplace_back(trim({x3::_attr(found).begin(), x3::_attr(found).end()}));
    };
    const auto on_quoted = [&](const auto& found) {
        boost::replace_all(row.emplace_back(x3::_attr(found).begin(), x3::_attr(found).end()),
                           "\"\"", "\"");
    };
    const auto on_row = [&] {
        const auto blank = [](const std::string& cell) { return trim(cell).empty(); };
        if (!std::ranges::all_of(row, blank)) parsed.rows.push_back(row);
        row.clear();
    };
    const auto spaces = *x3::lit(' ');
    const auto end = x3::lit(separator) | x3::eol | x3::eoi;
    const auto closing = '"' >> spaces >> &end;
    const auto quoted = '"' >> x3::raw[*("\"\"" | (x3::char_ - closing))][on_quoted] >> closing;
    const auto plain = !x3::lit('"') >> x3::raw[*(x3::char_ - end)][on_plain];
    const auto* at = text.begin();
    x3::parse(at, text.end(), x3::omit[(spaces >> (quoted | plain)) % separator][on_row] % x3::eol);
    parsed.quote_left_open = at != text.end();
    return parsed;
}

void append_row(std::string& text, const CsvRow& row, char separator) {
    for (const std::string& original : row) {
        if (&original != row.data()) text += separator;
        const std::string cell = inert_cell(original);
        // Any separator is quoted, since a spreadsheet splits on its own country's.
        const bool plain =
            cell.find_first_of(",;\t\"\r\n") == std::string::npos && trim(cell) == cell;
        text += plain ? cell : '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"';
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
