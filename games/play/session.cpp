#include "games/play/session.hpp"

#include <cstdio>

#include <fmt/format.h>

#include <inarow/notation/moves.hpp>

#include "games/analysis/perfect_player.hpp"
#include "games/analysis/review.hpp"
#include "games/base/interrupt.hpp"
#include "games/base/paths.hpp"
#include "games/base/text.hpp"
#include "games/catalogue/games.hpp"
#include "games/cli/check_option.hpp"
#include "games/play/saved_game.hpp"
#include "games/play/seat.hpp"
#include "games/ui/picture.hpp"

namespace inarow {
namespace {

constexpr std::size_t longest_line = 4096;

// The start of the next line of input, or nothing at its end or on Ctrl-C.
std::optional<std::string> read_line() {
    (void)std::fflush(stdout);
    std::string line;
    int letter = 0;
    while (!interrupted() && (letter = std::getchar()) != EOF && letter != '\n') {
        if (line.size() < longest_line) line += static_cast<char>(letter);
    }
    if (interrupted() || (letter == EOF && line.empty())) return std::nullopt;
    return std::string(without_mark(line));
}

void complain(std::string_view problem) {
    (void)std::fflush(stdout);
    fmt::print(stderr, "{} {}.\n", Style(stderr).paint(Tone::warning, "Sorry,"),
               printable(problem));
}

}  // namespace

Session::Session(AnyRecord record, SessionSetup setup)
    : record_(std::move(record)), setup_(std::move(setup)) {
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string& name = setup_.players.at(side);
        if (lower_case(name) == "human") continue;
        computers_.at(side) = seat_player(record_.game().rules(), name, 2 * setup_.seed + side);
    }
    if (!setup_.file.empty()) saved_moves_ = record_.moves();
}

void Session::run() {
    catch_interrupts();
    fmt::print("{}\n{} is {}, {} is {}.",
               style_.paint(Tone::strong, describe(record_.game().rules())), style_.piece(Piece::x),
               printable(setup_.players[0]), style_.piece(Piece::o), printable(setup_.players[1]));
    fmt::print("{}\n", computers_[0] && computers_[1]
                           ? ""
                           : " Type a move, or undo, hint, save, help or quit.");
    try {
        play();
    } catch (const Error&) {  // a user's code failed, and the game so far must not go with it
        print_resume();
        throw;
    }
    if (!record_.position().over()) return print_resume();
    draw();
    fmt::print("{}\n", describe_status(record_, style_));
    if (!record_.moves().empty())
        fmt::print("Moves: {}\n", move_list(record_.game(), record_.moves()));
    (void)std::fflush(stdout);
    if (!computers_[0] || !computers_[1]) fmt::print("{}", review(record_, style_));
}

void Session::play() {
    while (!record_.position().over() && !interrupted()) {
        if (Player* computer = computer_to_move()) {
            computer_turn(*computer);
            continue;
        }
        draw();
        Next next = Next::ask_again;
        while (next == Next::ask_again) next = human_turn();
        if (next == Next::leave) return;
    }
}

Player* Session::computer_to_move() const {
    return computers_.at(record_.position().to_move() == Piece::x ? 0 : 1).get();
}

void Session::draw() const {
    fmt::print("\n{}\n", draw_text(picture_of(record_), style_));
    if (const auto note = cli::dispute(record_))
        fmt::print("{}\n", style_.paint(Tone::warning, *note));
}

void Session::computer_turn(Player& player) {
    (void)std::fflush(stdout);
    const Choice choice = player.choose(record_.position());
    if (interrupted()) return;
    fmt::print("{} plays {}.{}{}\n", style_.piece(record_.position().to_move()),
               move_name(record_.game(), choice.move), choice.note.empty() ? "" : " ", choice.note);
    record_.play(choice.move);
}

Session::Next Session::human_turn() {
    const Rules rules = record_.game().rules();
    const std::string range =
        rules.has_gravity()
            ? fmt::format("1-{}{}", rules.width, record_.game().pops() ? ", or p1 to pop" : "")
            : "a1-" + cell_name(rules, {0, rules.width - 1});
    fmt::print("{} to move ({}): ", style_.piece(record_.position().to_move()), range);
    const auto line = read_line();
    if (!line || !is_terminal(stdin)) fmt::print("{}\n", printable(line.value_or("")));
    return line ? obey(trim(*line)) : Next::leave;
}

Session::Next Session::obey(std::string_view line) {
    const std::string lower = lower_case(line);
    if (lower == "quit" || lower == "exit" || (lower == "q" && record_.game().columns() < 17)) {
        return Next::leave;
    }
    if (lower == "undo") return undo();
    std::optional<Move> move;
    try {
        if (lower == "hint") {
            hint();
        } else if (lower == "help" || lower == "?") {
            print_help();
        } else if (lower == "save" || lower.starts_with("save ")) {
            save(trim(line.substr(4)));
        } else if (!line.empty()) {
            move = parse_move(record_.game(), record_.position(), line);
        }
    } catch (const std::runtime_error& error) {
        complain(error.what());
    }
    if (!move) return Next::ask_again;
    record_.play(*move);
    return Next::redraw;
}

// Goes back to the last position in which a person was to move.
Session::Next Session::undo() {
    const std::size_t count = computers_[0] || computers_[1] ? 2 : 1;
    if (record_.moves().size() < count) {
        complain("there is no move to undo");
        return Next::ask_again;
    }
    for (std::size_t done = 0; done < count; ++done) record_.undo();
    return Next::redraw;
}

void Session::hint() const {
    const Budget budget{.time = std::chrono::seconds(3), .stop = &interrupted()};
    const Choice choice =
        make_perfect_player(record_.game().rules(), budget, 1, true)->choose(record_.position());
    fmt::print("Try {}.{}{}\n", move_name(record_.game(), choice.move),
               choice.note.empty() ? "" : " ", choice.note);
}

// Only the file that this game came from, or was saved to before, is ever replaced.
void Session::save(std::string_view name) {
    const std::string text = write_saved_game(saved_game(record_, setup_.players));
    fs::path file = name.empty() ? setup_.file : fs::path(name);
    if (file.empty()) {
        file = "game.json";
        for (int copy = 2; !write_new_file(file, text); ++copy)
            file = fmt::format("game-{}.json", copy);
    } else if (file == setup_.file) {
        write_file(file, text);
    } else if (!write_new_file(file, text)) {
        throw Error(file.string() + " exists already: give another name");
    }
    setup_.file = file;
    saved_moves_ = record_.moves();
    fmt::print("Saved in {}.\n", printable(file.string()));
}

void Session::print_help() const {
    fmt::print("To move, type it: {}.\n", how_to_move(record_.game().rules()));
    if (record_.game().pops()) fmt::print("  draw         claim a draw on a full board\n");
    fmt::print(
        "  undo         take back your last move\n"
        "  hint         suggest a move\n"
        "  save [FILE]  save the game, to resume later\n"
        "  quit         stop, and show how to resume\n"
        "On the board, (X) is the last move and [X] is part of a line.\n");
}

void Session::print_resume() const {
    const SavedGame saved = saved_game(record_, setup_.players);
    std::string command = invocation("inarow") + " play ";
    if (saved_moves_ == record_.moves()) {
        command += "--resume " + shell_word(setup_.file.string());
    } else {
        command += game_arguments(saved.rules);
        if (!saved.moves.empty()) command += " --moves " + saved.moves;
        if (!saved.board.empty()) {
            std::string rows(trim(saved.board));
            std::ranges::replace(rows, '\n', '/');
            command = fmt::format("{} --board <(echo {})", command, rows);
        }
    }
    if (saved.players[0] != "human") command += " --x " + shell_word(saved.players[0]);
    if (saved.players[1] != "blocker") command += " --o " + shell_word(saved.players[1]);
    if (setup_.win_check) command += " --win-check " + shell_word(*setup_.win_check);
    fmt::print("\nTo resume: {}\n", command);
}

}  // namespace inarow
