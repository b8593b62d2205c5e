/// @file
/// The options that choose rules and a position, shared by the commands of both programs.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <inarow/notation/board.hpp>

#include "games/cli/options.hpp"
#include "games/engine/any.hpp"

namespace inarow::cli {

/// `--width`, `--height`, `--connect`, `--placement`, `--wrap`, `--misere` and `--exact`.
class RulesOptions {
public:
    explicit RulesOptions(Options& options);

    /// The variant called `game`, changed by the flags. Throws an Error if that is no game.
    Rules rules(std::string_view game) const;

    /// The same for the first of a command's words, or for Connect Four if there is none.
    Rules rules(std::span<const std::string> words) const;

    /// Whether any of the flags was given.
    bool given() const;

private:
    std::optional<int> width_;
    std::optional<int> height_;
    std::optional<int> connect_;
    std::optional<Placement> placement_;
    std::optional<Wrap> wrap_;
    bool misere_ = false;
    bool exact_ = false;
};

/// `--moves` and `--board`, and the flags that say how to read them.
class PositionOptions {
public:
    explicit PositionOptions(Options& options);

    /// The game so far: the board if there is one, then the moves.
    AnyRecord record(const AnyGame& game) const;

    bool given() const { return moves_ || board_; }
    const std::optional<std::string>& board_file() const { return board_; }

    /// The moves as they were typed, if that is one word.
    std::optional<std::string> as_word() const {
        return moves_ && !moves_->empty() && moves_->find_first_of(" \t\r\n") == std::string::npos
                   ? moves_
                   : std::nullopt;
    }

    CountFrom count_from() const { return zero_based_ ? CountFrom::zero : CountFrom::one; }

private:
    std::optional<std::string> moves_;
    std::optional<std::string> board_;
    BoardFormat format_;
    bool zero_based_ = false;
};

}  // namespace inarow::cli
