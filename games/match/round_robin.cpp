#include "games/match/round_robin.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <list>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include <inarow/notation/moves.hpp>

#include "games/base/fingerprint.hpp"
#include "games/base/interrupt.hpp"
#include "games/base/journal.hpp"
#include "games/base/parallel.hpp"
#include "games/catalogue/games.hpp"
#include "games/catalogue/players.hpp"
#include "games/configuration.hpp"
#include "games/host/user_player.hpp"
#include "games/match/openings.hpp"
#include "games/match/schedule.hpp"
#include "games/ui/picture.hpp"
#include "games/ui/progress.hpp"

namespace inarow::match {
namespace {

// A running file takes four descriptors, and some systems allow a process only 256.
constexpr std::size_t most_running_files = 48;

// One thread's players. Starting a sandbox costs more than a quick game, so the files that played
// last are kept running.
class Bench {
public:
    Bench(const Terms& terms, std::size_t threads)
        : terms_(terms), room_(std::max<std::size_t>(2, most_running_files / threads)) {}

    // A player for one game, which ends when the pointer goes.
    std::shared_ptr<Player> seat(const Entry& entry, std::uint64_t seed) {
        if (!entry.library) return make_player(terms_.rules, entry.built_in, seed);
        const auto found = std::ranges::find(running_, &entry, &Running::entry);
        if (found != running_.end()) {
            running_.splice(running_.begin(), running_, found);
        } else {
            if (running_.size() == room_) running_.pop_back();
            running_.push_front({&entry, std::make_unique<host::UserPlayer>(
                                             *entry.library, terms_.rules, terms_.move_time)});
        }
        running_.front().player->seed(seed);
        return {running_.front().player.get(), [](host::UserPlayer* done) { done->end_game(); }};
    }

private:
    struct Running {
        const Entry* entry;
        std::unique_ptr<host::UserPlayer> player;
    };

    const Terms& terms_;
    std::size_t room_;
    std::list<Running> running_;  // the most recent first
};

// Plays on to the end. Returns why the player to move forfeits, if it does.
std::string play_out(AnyRecord& record, Player& x, Player& o) {
    while (!record.position().over() && record.moves().size() < max_moves && !interrupted()) {
        try {
            Player& player = record.position().to_move() == Piece::x ? x : o;
            record.play(player.choose(record.position()).move);
        } catch (const host::Forfeit& forfeit) {
            if (forfeit.line() <= 0) return forfeit.what();
            return fmt::format("{} See line {}.", forfeit.what(), forfeit.line());
        } catch (const host::CompileError& error) {
            return error.what();
        }
    }
    return {};
}

class RoundRobin {
public:
    RoundRobin(std::span<const Entry> entries, const Terms& terms, const fs::path& journal)
        : entries_(entries),
          terms_(terms),
          game_(terms.rules),
          openings_(choose_openings(terms)),
          fixtures_(schedule(entries, terms, openings_.size())),
          games_(fixtures_.size()) {
        if (!journal.empty()) journal_.emplace(journal, fingerprint({"match", program_version}));
    }

    std::vector<Played> play(std::size_t threads) && {
        const std::vector<std::size_t> left = recall();
        std::atomic<std::size_t> done = games_.size() - left.size();
        if (done > 0) {
            fmt::print(stderr, "Resuming: {} of {} games were played before.\n", done.load(),
                       games_.size());
        }
        ProgressLine progress;
        const auto make_worker = [&]() -> Job {
            return [&, bench = std::make_shared<Bench>(terms_, threads)](std::size_t job) {
                if (play_one(left[job], *bench)) progress.show(++done, games_.size(), "games");
            };
        };
        run_workers(left.size(), make_worker, threads);
        if (done == games_.size()) return std::move(games_);
        throw Error(fmt::format("stopped after {} of {} games. {}", done.load(), games_.size(),
                                journal_ ? "Run the same command to carry on."
                                         : "With --out DIR, a match can be resumed."));
    }

private:
    // Fills in the games that the journal has, and returns the numbers of the others.
    std::vector<std::size_t> recall() {
        std::vector<std::size_t> left;
        for (std::size_t number = 0; number < fixtures_.size(); ++number) {
            const auto kept = journal_ ? journal_->find(key(fixtures_[number])) : std::nullopt;
            if (!kept) {
                left.push_back(number);
                continue;
            }
            const std::size_t space = kept->find(' ');
            AnyRecord record(game_);
            play_moves(record, kept->substr(0, space));
            note(number, record, kept->substr(space + 1));
        }
        return left;
    }

    // Returns false if it was interrupted, when even a finished game may hold a hurried move.
    bool play_one(std::size_t number, Bench& bench) {
        const Fixture& fixture = fixtures_[number];
        AnyRecord record(game_);
        for (const Move move : openings_[fixture.opening]) record.play(move);
        const auto x = bench.seat(entries_[fixture.x], fixture.seed);
        const auto o = bench.seat(entries_[fixture.o], fixture.seed + 1);
        std::string forfeit = play_out(record, *x, *o);
        if (interrupted()) return false;
        std::ranges::replace(forfeit, '\n', ' ');
        note(number, record, forfeit);
        if (journal_) journal_->add(key(fixture), games_[number].moves + ' ' + forfeit);
        return true;
    }

    void note(std::size_t number, const AnyRecord& record, const std::string& forfeit) {
        const Fixture& fixture = fixtures_[number];
        const AnyPosition& end = record.position();
        games_[number] = {.x = fixture.x,
                          .o = fixture.o,
                          .winner = forfeit.empty() ? end.winner() : opponent(end.to_move()),
                          .moves = move_list(game_, record.moves()),
                          .opening = openings_[fixture.opening].size(),
                          .line = picture_of(record).marked,
                          .forfeit = forfeit};
    }

    // All that decides one game, so a changed file or term replays just the games it bears on.
    std::string key(const Fixture& fixture) const {
        return fingerprint({game_arguments(terms_.rules), entries_[fixture.x].fingerprint,
                            entries_[fixture.o].fingerprint,
                            move_list(game_, openings_[fixture.opening]),
                            fmt::format("{} {}", fixture.seed, terms_.move_time.count())});
    }

    std::span<const Entry> entries_;
    const Terms& terms_;
    AnyGame game_;
    std::vector<Opening> openings_;
    std::vector<Fixture> fixtures_;
    std::vector<Played> games_;
    std::optional<Journal> journal_;
};

}  // namespace

std::vector<Played> play_round_robin(std::span<const Entry> entries, const Terms& terms,
                                     std::size_t threads, const fs::path& journal) {
    return RoundRobin(entries, terms, journal).play(threads);
}

}  // namespace inarow::match
