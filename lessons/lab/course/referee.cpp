#include "lessons/lab/course/referee.hpp"

#include <inarow/notation/moves.hpp>
#include <inarow/playout.hpp>

#include "games/catalogue/players.hpp"
#include "games/ui/picture.hpp"

namespace inarow::lab {

void Referee::go_to(const Rules& rules, std::string_view moves) {
    if (record_.game().rules() != rules) {
        record_ = AnyRecord(AnyGame(rules));
    } else if (moves == moves_) {
        return;
    }
    while (record_.undo()) {
    }
    moves_ = "?";  // no list of moves, should these be refused
    play_moves(record_, moves);
    moves_ = moves;
}

lesson::Position Referee::current() {
    const AnyGame& game = record_.game();
    const AnyPosition& now = record_.position();
    Picture picture = picture_of(record_);
    moves_ = move_list(game, record_.moves());
    lesson::Position position{game.rules(), moves_,     picture.grid, now.to_move(),
                              now.winner(), now.over(), picture.last, std::move(picture.marked)};
    for (const Move move : game.moves(now)) position.open.push_back(game.cell_of(move));
    return position;
}

lesson::Position Referee::position(const Rules& rules, std::string_view moves) {
    go_to(rules, moves);
    return current();
}

lesson::Position Referee::play(const lesson::Position& from, Cell cell) {
    if (std::ranges::find(from.open, cell) == from.open.end()) {
        throw Error("the checks play " + lesson::name(cell) + ", which is not open");
    }
    go_to(from.rules, from.moves);
    record_.play(Move::place(record_.game().square_of(cell)));
    return current();
}

std::vector<lesson::Position> Referee::random_game(const Rules& rules, Random& random) {
    std::vector<lesson::Position> game{position(rules, "")};
    while (!game.back().over) {
        record_.play(random_move(record_.game(), record_.position(), random));
        game.push_back(current());
    }
    return game;
}

bool Referee::has_line(const Grid& grid, Piece piece) {
    const Rules rules{grid.columns(), grid.rows(), grid.connect()};
    if (shape_.rules() != rules) shape_ = AnyGame(rules);
    AnyGame::Bits own{};
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (grid.at(row, column) != piece) continue;
            own |= bit<AnyGame::Bits>(shape_.square_of({row, column}));
        }
    }
    return shape_.made_line(Piece::x, own, {}, own);
}

Cell Referee::move_of(std::string_view player, const lesson::Position& position,
                      std::uint64_t seed) {
    if (position.over) throw Error("the checks ask for a move in a game that is over");
    go_to(position.rules, position.moves);
    const Choice choice = make_player(position.rules, player, seed)->choose(record_.position());
    return record_.game().cell_of(choice.move);
}

}  // namespace inarow::lab
