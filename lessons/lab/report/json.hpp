/// @file
/// A Report as a script reads it.
#pragma once

#include "games/catalogue/json.hpp"
#include "lessons/lab/report/report.hpp"

namespace inarow::lab {

/// `verdict`, `score`, `faults`, `checks` and `notes`.
Json report_json(const Report& report);

/// The inverse of report_json(). Throws an exception for anything else.
Report report_from_json(const Json& json);

}  // namespace inarow::lab
