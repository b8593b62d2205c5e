#include "games/analysis/book.hpp"

#include <fmt/format.h>

#include <inarow/solver/gravity_rules.hpp>

#include "games/base/paths.hpp"
#include "games/variants.hpp"

namespace inarow {
namespace {

constexpr std::string_view book_header = "inarow-book 1\n";
constexpr std::size_t book_line_length = 20;  // key, score, column

struct BookKey {
    Word number;
    bool mirrored;
};

BookKey book_key(const AnyPosition& wide) {
    static const solving::GravityRules<ConnectFour::Shape> rules(ConnectFour{});
    const auto position = wide.as<Word>();
    const Word number = position.mover + position.occupied();
    const Word mirrored = rules.mirror(number);
    return {std::min(number, mirrored), mirrored < number};
}

int oriented(const AnyPosition& position, int column) {
    return book_key(position).mirrored ? ConnectFour{}.columns() - 1 - column : column;
}

}  // namespace

Book::Book(std::string text) : lines_(std::move(text)) {
    if (!lines_.starts_with(book_header) ||
        (lines_.size() - book_header.size()) % book_line_length != 0) {
        throw Error("the opening book is damaged: install inarow again, or pass --no-book");
    }
    lines_.erase(0, book_header.size());
}

const Book& Book::installed(const Rules& rules) {
    static const Book none;
    if (rules != ConnectFour{}.rules()) return none;
    static const Book book(read_file(shared_path("data/connect4.book")));
    return book;
}

std::optional<Verdict> Book::find(const AnyPosition& position) const {
    if (lines_.empty()) return std::nullopt;
    const std::string wanted = key(position);
    for (std::size_t low = 0, high = lines_.size() / book_line_length; low < high;) {
        const std::size_t middle = (low + high) / 2;
        const std::string_view found =
            std::string_view(lines_).substr(middle * book_line_length, book_line_length);
        if (found.starts_with(wanted)) {
            const ConnectFour game;
            const int column = oriented(position, found[book_line_length - 2] - '1');
            const Word cell = game.open_cells(position.as<Word>()) & game.column(column);
            return Verdict{Move::place(lowest_bit(cell)),
                           std::stoi(std::string(found.substr(wanted.size())))};
        }
        if (found < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return std::nullopt;
}

std::string Book::key(const AnyPosition& position) {
    return fmt::format("{:013x}", book_key(position).number);
}

std::string Book::line(const AnyPosition& position, const Verdict& verdict) {
    const int column = oriented(position, ConnectFour{}.cell_of(verdict.move).column);
    return fmt::format("{} {:3} {}", key(position), verdict.score.value(), column + 1);
}

std::string Book::text(std::vector<std::string> lines) {
    std::ranges::sort(lines);
    std::string all(book_header);
    for (const std::string& one : lines) all += one + '\n';
    return all;
}

}  // namespace inarow
