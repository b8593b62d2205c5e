/// @file
/// The class report: how the scores fell, and what to go over in the next lecture.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "lessons/lab/grading/feedback.hpp"

namespace inarow::lab {

/// Gathers a class's results one student at a time, keeping one example of each mistake.
class ClassReport {
public:
    explicit ClassReport(const Assignment& assignment);

    void add(const Feedback& feedback);

    /// One self-contained page. Names appear only in a closed list, so that it can be projected.
    std::string html() const;

    /// Students whose likeliest fault has the same id.
    struct Mistake {
        std::size_t students = 0;
        std::map<std::string, std::size_t> messages;  ///< How many were told each, by fingerprint.
        std::size_t example_students = 0;
        Fault example;  ///< One with the commonest message.
    };

    /// One lesson's results.
    struct Tally {
        std::size_t checked = 0;
        std::vector<std::pair<std::string, std::size_t>> passes;  ///< For each check, in order.
        std::map<std::string, Mistake> mistakes;
    };

private:
    const Assignment* assignment_;
    std::vector<Tally> tallies_;
    std::vector<Points> scores_;
    std::map<Status, std::size_t> counts_;
    std::string rows_;
};

}  // namespace inarow::lab
