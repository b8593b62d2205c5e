/// @file
/// Compiling one user's file, with no build system.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <inarow/error.hpp>

#include "games/base/files.hpp"
#include "games/host/sandbox.hpp"

namespace inarow::host {

/// The adapters for the two functions that a user's file may define.
inline constexpr std::string_view has_won_adapter = "#include <inarow_guest/has_won.hpp>\n";
inline constexpr std::string_view choose_move_adapter = "#include <inarow_guest/choose_move.hpp>\n";

/// A user's source file.
struct Source {
    std::string name;  ///< How messages name it.
    std::string text;
    fs::path folder;  ///< Where its own `#include "..."` files are, if it may have any.

    /// Throws an Error if the file is unreadable, not UTF-8 text or over a megabyte.
    static Source read(const fs::path& file);
};

/// What to make of a Source.
struct Build {
    enum class Kind {
        checked,  ///< A library for a Guest: quick to compile, and common slips are caught.
        fast,     ///< The same, optimised.
        program,  ///< An executable, whose `main` is the user's or the adapter's.
    };

    std::string adapter;  ///< Trusted code that follows the user's. It defines `inarow_answer`.
    Kind kind = Kind::checked;
    Confinement confinement = Confinement::none;

    /// The framework headers that it may include, such as `inarow/grid.hpp`. Unset: all of them.
    std::optional<std::vector<std::string>> headers;

    std::vector<std::string> flags;  ///< More words for the compiler.
    std::vector<fs::path> objects;   ///< Compiled code to link in, which comes with this program.
    bool cache = true;               ///< Keep the result in the user's cache. Never when confined.
};

/// A file that does not compile. what() is the first message that points into it.
class CompileError : public Error {
public:
    CompileError(const std::string& message, int line) : Error(message), line_(line) {}

    int line() const { return line_; }  ///< 0 if the message has none.

private:
    int line_;
};

/// A compiled file. It lasts as long as any copy of this value.
struct Binary {
    fs::path path;
    Confinement confinement = Confinement::none;
    std::shared_ptr<const ScratchFolder> keeper;
};

/// Compiles a source, unless the cache has it already. Throws a CompileError.
Binary compile(const Source& source, const Build& build);

/// The compiler: `INAROW_CXX` if that is set, else the one that built this program, else `c++`.
const fs::path& compiler_path();

/// The name that the compiler and the runner know every user's file by.
inline constexpr std::string_view source_alias = "inarow_source.cpp";

}  // namespace inarow::host
