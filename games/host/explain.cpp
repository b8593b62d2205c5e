#include <fmt/format.h>

#include "games/host/diagnostics.hpp"
#include "games/host/guest.hpp"

namespace inarow::host {
namespace {

std::string explain_abort(std::string_view message) {
    const std::size_t at = message.find("Assertion");
    if (at == std::string_view::npos) return "Your code called abort(), or damaged its own memory.";
    if (message.find("operator[]") != std::string_view::npos) {
        return "Your code uses an index outside a std::vector, std::array or std::string.";
    }
    return fmt::format("Your code stopped itself: {}", message.substr(at));
}

std::string sentence(const Reply& reply) {
    switch (reply.outcome) {
        case Outcome::off_board:
            return fmt::format("Your code asks for row {}, column {}, which is off the board.",
                               reply.cell.row, reply.cell.column);
        case Outcome::exception:
            return reply.detail.empty()
                       ? "Your code threw something and did not catch it."
                       : fmt::format("Your code threw an exception and did not catch it: {}",
                                     reply.detail);
        case Outcome::out_of_memory:
            return "Your code ran out of memory. Look for a container that grows for ever.";
        case Outcome::missing_return:
            return "Your code reached the end of a function without returning a value.";
        case Outcome::bad_index:
            return "Your code uses an index outside an array.";
        case Outcome::divide_by_zero:
            return "Your code divides by zero.";
        case Outcome::stack_overflow:
            return "Your code ran out of stack, as endless recursion does. Check that every call "
                   "moves closer to a base case.";
        case Outcome::aborted:
            return explain_abort(reply.detail);
        case Outcome::crashed:
            return fmt::format("Your code crashed ({}). Look for a bad pointer or array index.",
                               reply.detail);
        case Outcome::exited:
            return fmt::format(
                "Your code ended the whole program, with exit({}). Return an answer instead.",
                reply.detail);
        case Outcome::hang:
            return reply.detail.empty() ? "Your code does not finish. Look for a loop whose "
                                          "condition never becomes false."
                                        : "Your code sleeps or waits, and never answers.";
        case Outcome::flood:
            return "Your code prints over a megabyte for one answer. Look for printing in a loop "
                   "that never ends.";
        case Outcome::out_of_time:
            return "Your code is too slow: it used up the time for all the checks together.";
        default:
            return "Your code was not asked, because it had failed too often.";
    }
}

}  // namespace

std::string fault_id(Outcome outcome) {
    if (outcome == Outcome::off_board) return "off-board";
    const bool endless =
        outcome == Outcome::hang || outcome == Outcome::flood || outcome == Outcome::out_of_time;
    return endless ? "hang" : "crash";
}

std::string explain(const Reply& reply, const Source& source) {
    const std::string code = quote_line(source, reply.line);
    if (code.empty()) return sentence(reply);
    return fmt::format("{} See line {} of {}:\n{}", sentence(reply), reply.line, source.name, code);
}

}  // namespace inarow::host
