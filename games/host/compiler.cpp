#include "games/host/compiler.hpp"

#include <cstdlib>

#include <fmt/ranges.h>

#include "games/base/paths.hpp"
#include "games/configuration.hpp"
#include "games/host/diagnostics.hpp"
#include "games/host/guest.hpp"
#include "games/host/includes.hpp"

namespace inarow::host {
namespace {

constexpr int compile_cpu_seconds = 20;
constexpr std::size_t compile_memory_bytes = std::size_t{1} << 30U;
constexpr std::size_t compile_file_bytes = std::size_t{64} << 20U;

constexpr const char* fill_variables_flag = "-ftrivial-auto-var-init=pattern";

// CMake tried the compiler that built this program. Any other is tried here, once.
bool can_fill_variables() {
    static const bool can =
        compiler_path() == build_compiler
            ? INAROW_CAN_FILL_VARIABLES != 0
            : run_to_end({.words = {compiler_path(), fill_variables_flag, "-E", "-xc++", "-"}})
                  .ending.ok();
    return can;
}

std::vector<std::string> compiler_flags(const Build& build) {
    std::vector<std::string> flags{"-std=c++20", "-pipe", "-w", "-fdiagnostics-color=never"};
    const auto add = [&](std::initializer_list<const char*> more) {
        flags.insert(flags.end(), more.begin(), more.end());
    };
    // The runner has handlers for these, which name the line.
    if (build.kind != Build::Kind::program) add({"-fsanitize=return", "-fno-sanitize-recover=all"});
    if (build.kind == Build::Kind::checked) {
        add({"-Og", "-fsanitize=bounds,integer-divide-by-zero", "-fno-sanitize-recover=all"});
    } else {
        add({"-O2"});
    }
    if (build.kind != Build::Kind::fast) add({"-D_GLIBCXX_ASSERTIONS"});
    add({"-fwrapv", "-fno-finite-loops"});
    if (can_fill_variables()) add({fill_variables_flag});
    if (build.kind != Build::Kind::program) {
        // The runner already has the standard libraries loaded, and linking them again is slow.
        add({"-fPIC", "-shared", "-nodefaultlibs", "-lgcc"});
#ifdef __APPLE__
        add({"-Wl,-undefined,dynamic_lookup"});
#else
        add({"-fno-semantic-interposition", "-Wl,-Bsymbolic"});
#endif
    }
    flags.insert(flags.end(), build.flags.begin(), build.flags.end());
    return flags;
}

std::string unit_text(const Source& source, std::string_view adapter) {
    std::string unit = fmt::format("#line 1 \"{}\"\n{}\n", source_alias, without_mark(source.text));
    if (!adapter.empty()) unit += fmt::format("\n#line 1 \"adapter\"\n{}", adapter);
    return unit;
}

// Everything that decides the output. The runner's date stands for this program's own headers.
fs::path cached_path(const Source& source, const Build& build) {
    std::string key = fmt::format(
        "{}\n{}\n{}\n{}\n{}", compiler_path().string(), fmt::join(compiler_flags(build), " "),
        fmt::join(build.headers.value_or(std::vector<std::string>{"*"}), " "),
        fs::last_write_time(runner_path()).time_since_epoch().count(),
        unit_text(source, build.adapter));
    for (const fs::path& object : build.objects) key += read_file(object, compile_file_bytes);
    if (!source.folder.empty()) {
        for (const auto& [name, text] : included_files(source.text, source.folder))
            key += name + text;
    }
    return cache_path() / fmt::format("compiled/{:016x}", std::hash<std::string>{}(key));
}

void store_in_cache(const fs::path& built, const fs::path& cached) {
    write_file(cached, read_file(built, compile_file_bytes));
    fs::permissions(cached, fs::perms::owner_all);
    if (!cached.string().ends_with('0')) return;  // tidy up one time in sixteen
    const auto oldest = fs::file_time_type::clock::now() - std::chrono::days(30);
    for (const auto& entry : fs::directory_iterator(cached.parent_path())) {
        std::error_code ignored;
        if (entry.last_write_time(ignored) < oldest) fs::remove(entry.path(), ignored);
    }
}

Finished run_compiler(const Source& source, const Build& build, const std::string& unit,
                      const fs::path& scratch, std::initializer_list<std::string> goal) {
    write_file(scratch / "unit.cpp", unit);
    Launch launch{.words = {compiler_path(), "unit.cpp"},
                  .folder = scratch,
                  .memory_bytes = compile_memory_bytes,
                  .file_bytes = compile_file_bytes,
                  .cpu_seconds = compile_cpu_seconds};
    const auto add = [&](const auto& more) {
        launch.words.insert(launch.words.end(), more.begin(), more.end());
    };
    add(compiler_flags(build));
    add(goal);
    for (const fs::path& object : build.objects) {  // a confined compiler sees only its scratch
        fs::copy_file(object, scratch / object.filename(), fs::copy_options::skip_existing);
        launch.words.push_back(object.filename());
    }
    Access access{{}, scratch};
    if (build.headers) {  // a folder with just those, and what they and the adapter need
        std::string wanted = "#include <inarow/grid.hpp>\n" + build.adapter + '\n';
        for (const std::string& header : *build.headers) wanted += "#include <" + header + ">\n";
        for (const fs::path& root : {shared_path("include"), framework_include_path()}) {
            for (const auto& [name, text] : included_files(wanted, root)) {
                if (!name.starts_with("inarow")) continue;
                write_file(scratch / "include" / name, text);
                wanted += text;
            }
        }
        launch.words.emplace_back("-Iinclude");
    } else {
        access.readable = {shared_path("include"), framework_include_path() / "inarow"};
        add(std::vector<std::string>{"-I", shared_path("include"), "-I", framework_include_path()});
    }
    if (!source.folder.empty() && build.confinement == Confinement::none) {
        add(std::vector<std::string>{"-iquote", source.folder});
    }
    if (build.confinement == Confinement::none) {
        launch.words.insert(launch.words.begin(),
                            {"env", "LC_ALL=C"});  // messages that we can read
    }
    return run_to_end(confine(std::move(launch), build.confinement, access));
}

[[noreturn]] void explain_failure(const Source& source, const Build& build, const fs::path& scratch,
                                  const Finished& compiler) {
    for (const char* sign :
         {"signal terminated", "limit exceeded", "out of memory", "memory exhausted"}) {
        if (compiler.timed_out || compiler.output.find(sign) != std::string::npos) {
            throw CompileError(source.name + ": compiling it takes too much time, memory or disk",
                               0);
        }
    }
    if (auto error = error_in_source(compiler.output, source)) throw std::move(*error);
    // An unclosed brace shows first in the adapter. Alone, the file gets a better message.
    const Finished alone =
        run_compiler(source, build, unit_text(source, ""), scratch, {"-fsyntax-only"});
    if (auto error = error_in_source(alone.output, source)) throw std::move(*error);
    throw any_error(compiler.output, source);
}

}  // namespace

Source Source::read(const fs::path& file) {
    return {file.string(), read_text(file), fs::absolute(file).parent_path()};
}

const fs::path& compiler_path() {
    static const fs::path path = [] {
        const char* chosen = std::getenv("INAROW_CXX");
        const char* usual = find_program(build_compiler) ? build_compiler : "c++";
        const std::string name = chosen != nullptr ? chosen : usual;
        if (const auto found = find_program(name)) return *found;
        throw Error("the C++ compiler " + name +
                    " is not installed: install it, or name another in INAROW_CXX");
    }();
    return path;
}

Binary compile(const Source& source, const Build& build) {
    const bool cache = build.cache && build.confinement == Confinement::none;
    const fs::path cached = cache ? cached_path(source, build) : fs::path();
    if (cache && fs::exists(cached)) {
        fs::last_write_time(cached, fs::file_time_type::clock::now());
        return {cached, build.confinement, nullptr};
    }
    auto scratch = std::make_shared<const ScratchFolder>();
    const Finished compiler = run_compiler(source, build, unit_text(source, build.adapter),
                                           scratch->path(), {"-o", "unit"});
    if (!compiler.ending.ok()) explain_failure(source, build, scratch->path(), compiler);
    if (!cache) return {scratch->path() / "unit", build.confinement, scratch};
    store_in_cache(scratch->path() / "unit", cached);
    return {cached, build.confinement, nullptr};
}

}  // namespace inarow::host
