#include "games/ui/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace inarow {
namespace {

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int done = 0; done < times; ++done) all += text;
    return all;
}

std::string cell_text(const Picture& picture, Cell cell, const Style& style) {
    const Piece piece = picture.grid.at(cell.row, cell.column);
    const bool marked = std::ranges::find(picture.marked, cell) != picture.marked.end();
    const std::string_view sides = picture.last == cell ? "()" : marked ? "[]" : "  ";
    const std::string middle = piece == Piece::none ? "·" : std::string(1, symbol(piece));
    Tone tone = marked ? Tone::strong : Tone::faint;
    if (piece == Piece::x) tone = marked ? Tone::x_line : Tone::x;
    if (piece == Piece::o) tone = marked ? Tone::o_line : Tone::o;
    return style.paint(tone, sides[0] + middle + sides[1]);
}

}  // namespace

Picture picture_of(const AnyRecord& record) {
    const AnyGame& game = record.game();
    Picture picture{to_grid(game.board(record.position())), {}, {}, game.wrap()};
    if (!record.moves().empty() && record.moves().back().kind != Move::Kind::draw) {
        picture.last = game.cell_of(record.moves().back());
    }
    if (const auto line = game.winning_line(record.position())) {
        const Piece piece = game.board(record.position()).at(line->start);
        for (const Direction way : {line->direction, -line->direction}) {  // all of a long run
            Cell cell = way == line->direction ? line->start : game.step(line->start, way);
            for (; game.contains(cell) && game.board(record.position()).holds(cell, piece) &&
                   std::ranges::find(picture.marked, cell) == picture.marked.end();
                 cell = game.step(cell, way)) {
                picture.marked.push_back(cell);
            }
        }
    }
    return picture;
}

std::string draw_text(const Picture& picture, const Style& style, const Notes& notes) {
    const std::string pad = repeated(" ", (notes.pitch - 3) / 2);
    const Grid& grid = picture.grid;
    const std::string margin = grid.has_gravity() ? " " : "   ";
    const std::string side = style.paint(Tone::frame, picture.wrap == Wrap::none ? "│" : "┊");
    const std::string rule =
        repeated(picture.wrap == Wrap::both ? "┈" : "─", notes.pitch * grid.columns());

    std::string text = margin + style.paint(Tone::frame, "╭" + rule + "╮") + '\n';
    for (int row = 0; row < grid.rows(); ++row) {
        text += grid.has_gravity() ? margin : fmt::format("{:>2} ", grid.rows() - row);
        text += side;
        for (int column = 0; column < grid.columns(); ++column) {
            const auto note = std::ranges::find(notes.cells, Cell{row, column},
                                                &std::pair<Cell, std::string>::first);
            text += note != notes.cells.end()
                        ? note->second
                        : fmt::format("{0}{1}{0}", pad, cell_text(picture, {row, column}, style));
        }
        text += side + '\n';
    }
    text += margin + style.paint(Tone::frame, "╰" + rule + "╯") + '\n' + margin;
    for (int column = 0; column < grid.columns(); ++column) {
        text += column == 0 ? pad : pad + pad;
        text += grid.has_gravity() ? fmt::format("{:>3}", column + 1)
                                   : fmt::format("{:>3}", static_cast<char>('a' + column));
    }
    return text + '\n';
}

std::vector<std::string> rows_of(const Grid& grid) {
    std::vector<std::string> rows;
    for (int row = 0; row < grid.rows(); ++row) {
        std::string& cells = rows.emplace_back();
        for (int column = 0; column < grid.columns(); ++column)
            cells += symbol(grid.at(row, column));
    }
    return rows;
}

std::string describe_status(const AnyRecord& record, const Style& style) {
    const AnyPosition& position = record.position();
    if (!position.over()) return style.piece(position.to_move()) + " to move.";
    if (position.status == Status::draw) {
        if (!record.game().pops()) return "Draw: the board is full.";
        const bool claimed = record.moves().back().kind == Move::Kind::draw;
        return claimed ? "Draw: claimed on a full board." : "Draw: the same position three times.";
    }
    const std::string winner = style.piece(position.winner());
    if (!record.game().misere()) return winner + " wins.";
    return fmt::format("{} wins: {} made a line.", winner,
                       style.piece(opponent(position.winner())));
}

}  // namespace inarow
