#include "games/host/guest.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <csignal>
#include <cstring>
#include <limits>

#include <boost/core/demangle.hpp>

#include <inarow/notation/text.hpp>

#include "games/base/paths.hpp"
#include "games/base/text.hpp"

namespace inarow::host {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kept_print_bytes = std::size_t{64} << 10U;

// Backstops, by the clock, for code that waits instead of computing.
constexpr int poll_milliseconds = 250;
constexpr int silent_polls = 20;
constexpr int most_polls = 1200;

void write_at(const Descriptor& file, const void* data, std::size_t size, std::size_t offset) {
    if (pwrite(file.number(), data, size, static_cast<off_t>(offset)) !=
        static_cast<ssize_t>(size)) {
        throw_system_error("cannot write a temporary file");
    }
}

// If the child cut the file short, the rest keeps what we wrote, which reads as no progress.
void read_at(const Descriptor& file, void* data, std::size_t size, std::size_t offset) {
    if (pread(file.number(), data, size, static_cast<off_t>(offset)) < 0) {
        throw_system_error("cannot read a temporary file");
    }
}

// The child's bytes may be anything, so the grid is rebuilt cell by cell at the size we asked.
std::shared_ptr<const Grid> changed_grid(const Grid& asked, const Grid& returned) {
    using Bytes = std::array<unsigned char, sizeof(Grid)>;
    if (std::bit_cast<Bytes>(asked) == std::bit_cast<Bytes>(returned)) return nullptr;
    const bool resized = returned.rows() != asked.rows() || returned.columns() != asked.columns();
    auto grid = std::make_shared<Grid>(std::clamp(returned.rows(), 1, max_side),
                                       std::clamp(returned.columns(), 1, max_side), asked.connect(),
                                       asked.has_gravity());
    if (grid->rows() != returned.rows() || grid->columns() != returned.columns()) return grid;
    for (int row = 0; row < grid->rows(); ++row) {
        for (int column = 0; column < grid->columns(); ++column) {
            grid->set(row, column, std::min(returned.at(row, column), Piece::o));
        }
    }
    return resized || *grid != asked ? grid : nullptr;
}

Reply reply_from(const Failure& failure) {
    Reply reply;
    reply.outcome = failure.outcome < Outcome::skipped ? failure.outcome : Outcome::crashed;
    reply.cell = failure.cell;
    reply.line = failure.line;
    reply.detail =
        printable({failure.text.data(), strnlen(failure.text.data(), failure.text.size())});
    return reply;
}

Reply reply_from(const Call& asked, const Slot& slot) {
    if (slot.failure.outcome != Outcome::answered) return reply_from(slot.failure);
    Reply reply{Outcome::answered, {}, slot.call.cell, changed_grid(asked.grid, slot.call.grid)};
    std::ranges::copy(slot.call.numbers, reply.numbers.begin());
    return reply;
}

[[noreturn]] void refuse_library(const std::string& reason) {
    constexpr std::string_view marker = "undefined symbol: ";
    const std::size_t at = reason.find(marker);
    if (at == std::string::npos) throw CompileError("your code cannot be loaded: " + reason, 0);
    throw CompileError(boost::core::demangle(reason.c_str() + at + marker.size()) +
                           " is declared and used, but never defined. Check that its definition "
                           "has the same name and parameters.",
                       0);
}

}  // namespace

fs::path runner_path() {
    return install_root() / "libexec/inarow/inarow-runner";
}

Guest::Guest(Binary library, Limits limits) : library_(std::move(library)), limits_(limits) {}

Guest::~Guest() = default;

void Guest::restart() {
    if (limits_.quick_restart) used_ = {};
    const bool renewed =
        limits_.quick_restart && child_ &&
        send(socket_.number(), &renew_request, 1, MSG_NOSIGNAL | MSG_DONTWAIT) == 1;
    if (!renewed) child_.reset();
}

void Guest::start() {
    if (ftruncate(file_.number(), sizeof(Exchange)) != 0)
        throw_system_error("cannot size a temporary file");
    auto [ours, theirs] = Descriptor::socket_pair();
    const bool confined = library_.confinement != Confinement::none;
    const auto total =
        std::chrono::ceil<std::chrono::seconds>(limits_.total_time.value_or(milliseconds(0)));
    Launch launch{.words = {runner_path(), library_.path, confined ? "confined" : "trusted"},
                  .descriptors = {input_.number(), output_.number(), output_.number(),
                                  file_.number(), theirs.number()},
                  .memory_bytes = limits_.memory_bytes,
                  .file_bytes = max_printed_bytes,
                  .cpu_seconds = limits_.total_time ? static_cast<int>(total.count()) + 2 : 0};
    if (limits_.quick_restart) launch.words.emplace_back("renewable");
    child_ = std::make_unique<Child>(
        confine(std::move(launch), library_.confinement, {{runner_path(), library_.path}, {}}));
    socket_ = std::move(ours);
}

// Returns whether the runner handed the file back, rather than died.
bool Guest::await_runner(bool endless) {
    char byte = 0;
    went_silent_ = false;
    if (send(socket_.number(), &byte, 1, MSG_NOSIGNAL | MSG_DONTWAIT) != 1) return false;
    std::array<std::int64_t, 2> seen{};  // Control::progress and Control::ticks
    pollfd waiting{socket_.number(), POLLIN, 0};
    for (int polls = 0, silent = 0; silent < silent_polls && (endless || polls < most_polls);
         ++polls) {
        if (poll(&waiting, 1, poll_milliseconds) > 0) return read(socket_.number(), &byte, 1) == 1;
        const auto before = seen;
        read_at(file_, seen.data(), sizeof seen, 0);
        silent = seen == before ? silent + 1 : 0;
    }
    went_silent_ = true;
    return false;
}

Reply Guest::explain_death(const Failure& failure, bool silent) {
    if (silent) child_->kill();
    const Ending ending = child_->wait_at_most(milliseconds(silent_polls * poll_milliseconds));
    child_.reset();
    Reply reply = reply_from(failure);
    if (reply.outcome == Outcome::unloadable) refuse_library(reply.detail);
    if (silent) {
        reply = {.outcome = Outcome::hang, .detail = "waiting"};
    } else if (reply.outcome == Outcome::aborted) {
        reply.detail = output_.contents(max_printed_bytes);
        const auto lines = split(trim(reply.detail), "\n");
        reply.detail = printable(lines.back().substr(0, 600));
    } else if (reply.answered()) {  // it died without a word
        reply.outcome = ending.signal == 0 ? Outcome::exited : Outcome::crashed;
        reply.detail =
            ending.signal == 0 ? std::to_string(ending.status) : strsignal(ending.signal);
    }
    return reply;
}

// Sends one batch, and adds a reply for each call that was reached. Returns how many were.
std::size_t Guest::exchange(Control& control, std::span<const Call> calls,
                            std::vector<Reply>& replies) {
    if (limits_.total_time && used_ >= *limits_.total_time) {
        replies.push_back({.outcome = Outcome::out_of_time});
        child_.reset();
        return 1;
    }
    if (!child_) start();
    control.count = static_cast<std::uint32_t>(calls.size());
    control.call_ticks = (limits_.call_time.count() + tick_milliseconds - 1) / tick_milliseconds;
    control.batch_ticks = limits_.total_time
                              ? (*limits_.total_time - used_).count() / tick_milliseconds + 1
                              : std::numeric_limits<std::int64_t>::max();
    slots_.clear();
    for (const Call& call : calls) slots_.push_back({{}, call});
    write_at(file_, &control, sizeof control, 0);
    write_at(file_, slots_.data(), slots_.size() * sizeof(Slot), offsetof(Exchange, slots));

    const bool alive = await_runner(control.run_loop);
    Control after = control;
    read_at(file_, &after, sizeof after, 0);
    read_at(file_, slots_.data(), slots_.size() * sizeof(Slot), offsetof(Exchange, slots));
    used_ += milliseconds(std::clamp<std::int64_t>(after.ticks, 0, 1'000'000) * tick_milliseconds);
    control.order.result = after.order.result;

    const std::size_t done =
        alive ? calls.size() : std::min<std::size_t>(after.next, calls.size() - 1);
    for (std::size_t i = 0; i < done; ++i) replies.push_back(reply_from(calls[i], slots_[i]));
    if (alive) return done;
    replies.push_back(explain_death(slots_[done].failure, went_silent_));
    return done + 1;
}

std::vector<Reply> Guest::ask(std::span<const Call> calls, int deaths) {
    std::vector<Reply> replies;
    replies.reserve(calls.size());
    for (auto rest = calls; !rest.empty() && deaths > 0;) {
        Control control;
        rest = rest.subspan(
            exchange(control, rest.first(std::min(rest.size(), Exchange::batch_size)), replies));
        if (!child_) --deaths;
    }
    replies.resize(calls.size());
    return replies;
}

Reply Guest::ask_aloud(const Call& call, std::string_view input) {
    input_.replace(input);
    output_.replace({});
    Control control{.rewind_input = true};
    std::vector<Reply> replies;
    exchange(control, {&call, 1}, replies);
    replies[0].printed = output_.contents(kept_print_bytes);
    return replies[0];
}

LoopResult Guest::run_loop(const Rules& rules, const AnyPosition& start, const Loop& loop,
                           Reply& reply) {
    Control control{.run_loop = true, .order = {rules, start, loop, {}}};
    const Call unused;
    std::vector<Reply> replies;
    exchange(control, {&unused, 1}, replies);
    reply = replies[0];
    return control.order.result;
}

}  // namespace inarow::host
