#include <fmt/format.h>

#include "games/analysis/display.hpp"
#include "games/analysis/line_reader.hpp"
#include "games/base/interrupt.hpp"
#include "games/base/names.hpp"
#include "games/base/numbers.hpp"
#include "games/base/text.hpp"
#include "games/cli/game_options.hpp"
#include "games/commands/commands.hpp"
#include "games/ui/progress.hpp"

namespace inarow::commands {
namespace {

// What the program needs beside its tables, which --memory includes.
constexpr std::size_t overhead_megabytes = 12;

// Keeps a batch's positions, and their children, to a few megabytes.
constexpr std::size_t most_questions = 4096;

// The moves on a line end at its first space.
std::string_view moves_on(std::string_view line, const Rules& rules) {
    const std::string_view moves = line.substr(0, line.find_first_of(" \t"));
    const std::size_t comma = moves.find_first_of(",;");
    if (rules.width <= 9 && comma != std::string::npos && comma > 1 && is_digit(moves[0]) &&
        is_digit(moves[1])) {
        throw Error("what follows the " + in_quotes(moves.substr(comma, 1)) +
                    " could be moves or a score: put a space before a score");
    }
    return moves;
}

class SolveRun {
public:
    SolveRun(Analyst& analyst, SolveRequest request, bool every_move)
        : analyst_(analyst), request_(std::move(request)), every_move_(every_move) {
        request_.carry_on = [this](const SolverProgress& now) {
            progress_.show([&] {
                return fmt::format("{} done; the next scores {} to {}; {} million nodes",
                                   done_.load(), now.bounds.lower, now.bounds.upper,
                                   now.nodes / 1'000'000);
            });
            return !interrupted();
        };
    }

    void draw(const AnyRecord& record) {
        const Analysis analysis = analyst_.analyse(record.position(), true, request_);
        note_result(analysis);
        fmt::print("{}", draw_analysis(analyst_, record, analysis, Style(stdout)));
    }

    void add(std::string name, const AnyPosition& position) {
        names_.push_back(std::move(name));
        positions_.push_back(position);
        const auto each =
            static_cast<std::size_t>(every_move_ ? analyst_.game().moves(position).size() : 1);
        if (positions_.size() * each >= most_questions) flush();
    }

    void read(const fs::path& file, CountFrom from) {
        LineReader reader(file);
        std::size_t number = 0;
        for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
            for (const std::string& line : lines) add_line(trim(line), ++number, from);
            flush();
        }
    }

    void flush() {
        if (!interrupted()) {
            analyst_.analyse(positions_, every_move_, request_,
                             [&](std::size_t index, const Analysis& analysis) {
                                 note_result(analysis);
                                 fmt::print("{} {}\n", names_[index],
                                            scores_line(analyst_, positions_[index], analysis,
                                                        every_move_, request_.weak));
                             });
        }
        (void)std::fflush(stdout);
        names_.clear();
        positions_.clear();
    }

    cli::Exit finish() const {
        if (unfinished_ || interrupted())
            fmt::print(stderr,
                       "Stopped early. A score such as -2..3 gives the bounds proven so far.\n");
        if (bad_lines_) return cli::Exit::bad_input;
        return unfinished_ || interrupted() ? cli::Exit::failed_check : cli::Exit::success;
    }

private:
    void add_line(std::string_view line, std::size_t number, CountFrom from) {
        if (line.empty()) return;
        std::string_view moves;
        AnyPosition position;
        try {
            moves = moves_on(line, analyst_.game().rules());
            position = read_position(analyst_.game(), moves, from);
        } catch (const Error& error) {
            const bool zero = from == CountFrom::one && moves.find('0') != std::string::npos &&
                              analyst_.game().columns() <= 9;
            fmt::print(stderr, "line {}: {}{}\n", number, printable(error.what()),
                       zero ? " (to count from 0, pass --zero-based)" : "");
            bad_lines_ = true;
            return;
        }
        add(std::string(moves), position);
    }

    void note_result(const Analysis& analysis) {
        const auto settled = [&](Bounds bounds) {
            return request_.weak ? bounds.has_sign() : bounds.exact();
        };
        unfinished_ = unfinished_ || !settled(analysis.bounds);
        for (const auto& option : analysis.options)
            unfinished_ = unfinished_ || !settled(option.bounds);
        ++done_;
        progress_.clear();
    }

    Analyst& analyst_;
    SolveRequest request_;
    bool every_move_;
    std::vector<std::string> names_;
    std::vector<AnyPosition> positions_;
    ProgressLine progress_;
    std::atomic<std::size_t> done_ = 0;
    bool bad_lines_ = false;
    bool unfinished_ = false;
};

}  // namespace

cli::Exit solve(cli::Options& options) {
    static constexpr auto isa_names = std::to_array<Named<Isa>>(
        {{"baseline", Isa::baseline}, {"avx2", Isa::avx2}, {"avx512", Isa::avx512}});
    SolveRequest request;
    SolverOptions solver;
    std::size_t threads = 0;
    bool every_move = false;
    bool no_book = false;
    std::size_t megabytes = 256;
    options.flag("weak", request.weak, "give only the sign: 1, 0 or -1");
    options.flag("analyze", every_move, "score every move");
    options.value("time", "TIME", "the limit for each score, such as 500ms or 10s",
                  [&](const std::string& text) { request.time = parse_time(text, "--time"); });
    options.threads(threads);
    options.number("memory", megabytes, std::size_t{16}, std::size_t{1} << 20U,
                   "the most to use, in MB (default: 256)");
    options.flag("no-book", no_book, "search even the positions in the opening book");
    options.number("depth", solver.pop_out_depth, 1, 200,
                   "in pop-out, how many moves to look ahead (default: 13)");
    options.value("isa", "LEVEL", "use no instructions above baseline, avx2 or avx512",
                  [&](const std::string& name) {
                      solver.isa = value_named(isa_names, name, "instruction set");
                  });
    const cli::PositionOptions position(options);
    const cli::RulesOptions rules(options);
    const auto words = options.parse(
        {"GAME [FILE] [--moves LIST] [OPTIONS]",
         "inarow solve connect4 --moves 4455\ninarow solve connect4 positions.txt --weak",
         "Each line of FILE, or of standard input, is a list of moves; - is the empty board. A "
         "score is for the\n"
         "player to move: 0 draws, and the further above 0 the sooner they win, the further below "
         "the sooner they lose."},
        2);
    if (position.given() && words.size() == 2)
        throw Error("give a file of positions or one position, not both");
    solver.threads = static_cast<int>(threads);
    solver.memory_bytes = (megabytes - overhead_megabytes) << 20U;

    Analyst analyst(rules.rules(words), solver, !no_book);
    SolveRun run(analyst, request, every_move);
    catch_interrupts();
    if (!position.given()) {
        if (words.size() < 2 && is_terminal(stdin))
            fmt::print(stderr, "Type a list of moves on each line, such as 4455. Ctrl-D ends.\n");
        run.read(words.size() == 2 ? words[1] : "-", position.count_from());
    } else if (const AnyRecord record = position.record(analyst.game()); is_terminal(stdout)) {
        run.draw(record);
    } else {
        const std::string moves = move_list(analyst.game(), record.moves());
        run.add(position.board_file() ? "board"
                                      : position.as_word().value_or(moves.empty() ? "-" : moves),
                record.position());
        run.flush();
    }
    return run.finish();
}

}  // namespace inarow::commands
