/// @file
/// The exception for bad input.
#pragma once

#include <stdexcept>

namespace inarow {

/// Rules, moves or a board that cannot be accepted. The message names the cause in a user's words.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace inarow
