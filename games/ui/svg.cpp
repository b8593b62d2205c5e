#include <algorithm>

#include <fmt/format.h>

#include "games/ui/picture.hpp"

namespace inarow {
namespace {

constexpr int pitch = 40;
constexpr int label_room = 22;

std::string svg_label(int x, int y, std::string_view text, std::string_view colour) {
    return fmt::format(R"(<text x="{}" y="{}" fill="{}">{}</text>)", x, y + 5, colour, text);
}

// Pieces carry their letter, so the picture survives a black-and-white printer.
std::string svg_cell(const Picture& picture, Cell cell, int x, int y) {
    const Piece piece = picture.grid.at(cell.row, cell.column);
    const bool marked = std::ranges::find(picture.marked, cell) != picture.marked.end();
    const char* fill = piece == Piece::x ? "#d7352b" : piece == Piece::o ? "#f6c644" : "#fff";
    std::string svg;
    if (marked) {
        svg += fmt::format(R"(<rect x="{}" y="{}" width="38" height="38" rx="8" fill="#7ee2a0"/>)",
                           x - 19, y - 19);
    }
    svg += fmt::format(R"(<circle cx="{}" cy="{}" r="15" fill="{}"{}/>)", x, y, fill,
                       picture.last == cell ? R"( stroke="#111" stroke-width="3.5")" : "");
    if (piece == Piece::none) return svg;
    return svg +
           svg_label(x, y, std::string(1, symbol(piece)), piece == Piece::x ? "#fff" : "#222");
}

}  // namespace

std::string draw_svg(const Picture& picture) {
    const Grid& grid = picture.grid;
    const int left = grid.has_gravity() ? 0 : label_room;
    const int width = pitch * grid.columns() + 8;
    const int height = pitch * grid.rows() + 8;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A {2} by {3} board" )"
        R"(viewBox="0 0 {0} {1}" width="{0}" height="{1}" font-family="sans-serif" )"
        R"(font-size="15" font-weight="bold" text-anchor="middle">)"
        R"(<rect x="{4}" width="{5}" height="{6}" rx="12" fill="#2b5fc7"/>)",
        left + width, height + label_room, grid.columns(), grid.rows(), left, width, height);
    for (int column = 0; column < grid.columns(); ++column) {
        const int x = left + 4 + pitch * column + pitch / 2;
        for (int row = 0; row < grid.rows(); ++row) {
            const int y = 4 + pitch * row + pitch / 2;
            svg += svg_cell(picture, {row, column}, x, y);
            if (column == 0 && left > 0) {
                svg += svg_label(left / 2, y, std::to_string(grid.rows() - row), "#777");
            }
        }
        const std::string name = grid.has_gravity()
                                     ? std::to_string(column + 1)
                                     : std::string(1, static_cast<char>('a' + column));
        svg += svg_label(x, height + label_room / 2, name, "#777");
    }
    return svg + "</svg>\n";
}

}  // namespace inarow
