/// @file
/// A Report as a student reads it.
#pragma once

#include <cstddef>
#include <string>

#include "games/ui/style.hpp"
#include "lessons/lab/report/report.hpp"

namespace inarow::lab {

/// The `inarow show` command that replays a game.
std::string replay_command(const ShownGame& game);

/// One fault: its cause, then the board, the answers, the student's prints and the replay command.
/// It ends in a newline.
std::string fault_text(const Fault& fault, const Style& style = {});

/// One line for each check, with a tick or a cross.
std::string checks_text(const Report& report, const Style& style = {});

/// The first `in_full` faults as fault_text() and the causes of the rest, checks_text() and the
/// notes. It has no heading and no verdict: the caller knows what was checked.
std::string report_text(const Report& report, const Style& style = {}, std::size_t in_full = 1);

}  // namespace inarow::lab
