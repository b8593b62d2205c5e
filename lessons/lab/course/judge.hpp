/// @file
/// Checking students' files against one lesson.
#pragma once

#include <cstdint>
#include <memory>

#include "games/host/compiler.hpp"
#include "lessons/lab/course/lesson.hpp"
#include "lessons/lab/report/report.hpp"

namespace inarow::lab {

/// The conditions of a check. The same file under the same conditions gets the same Report.
struct Conditions {
    Rules board;  ///< The term's. A lesson that does not support it keeps its own.
    std::uint64_t seed = 1;
    host::Confinement confinement = host::Confinement::none;
    bool cache = true;  ///< Whether an unconfined file's compiled form is kept.
};

/// A lesson's checks, compiled and loaded once. They run in this process, and the student's code in
/// a child, so that it never judges itself.
class Judge {
public:
    /// Takes about a second unless the cache has the checks. Throws an Error if they are broken.
    explicit Judge(Lesson lesson);

    const Lesson& lesson() const { return lesson_; }

    /// Many threads may call this at once. Whatever is wrong with the file is a Fault in the
    /// Report; an exception means that the lesson or the machine is at fault.
    Report check(const host::Source& source, const Conditions& conditions) const;

private:
    struct Checks;
    Lesson lesson_;
    std::shared_ptr<const Checks> checks_;
};

}  // namespace inarow::lab
