/// @file
/// A lesson's handout and hints, with their numbers and pictures redrawn for a board.
#pragma once

#include <string>
#include <vector>

#include "lessons/lab/course/lesson.hpp"

namespace inarow::lab {

/// How the boards in a handout are drawn.
enum class Pictures {
    text,  ///< In fenced blocks, for a terminal or an editor.
    svg,   ///< As `<figure><svg>` blocks of raw HTML, for a page.
};

/// The handout as Markdown, for lesson.board_for(term). It starts with its `# Title`, and holds no
/// comments and no links to other files.
std::string handout(const Lesson& lesson, const Rules& term, Pictures pictures = Pictures::text);

/// The hints as Markdown, from the gentlest to the plainest. None if the folder has none.
std::vector<std::string> hints(const Lesson& lesson, const Rules& term);

}  // namespace inarow::lab
