#include "lessons/lab/course/builds.hpp"

#include <inarow/notation/text.hpp>

#include "games/base/fingerprint.hpp"
#include "games/base/paths.hpp"
#include "games/host/includes.hpp"

namespace inarow::lab {
namespace {

fs::path lesson_include_path() {
    return shared_path("lesson-include");
}

// A confined compiler cannot see the lesson headers, so an adapter carries those that it names.
std::string inline_lesson_headers(std::string_view text, int depth = 0) {
    constexpr std::string_view opening = "#include <inarow_lesson/";
    if (depth > 8) throw Error("an adapter's headers include each other");
    std::string whole;
    for (const std::string_view line : split(text, "\n")) {
        if (line.starts_with(opening)) {
            const fs::path header = lesson_include_path() / split(line, "<>").at(1);
            whole += inline_lesson_headers(read_text(header), depth + 1);
        } else if (trim(line) != "#pragma once") {
            (whole += line) += '\n';
        }
    }
    return whole;
}

host::Build lesson_build(const Lesson& lesson, host::Build::Kind kind) {
    host::Build build{.kind = kind, .flags = lesson.flags};
    if (lesson.uses_supplied) build.objects.push_back(supplied_library_path());
    return build;
}

}  // namespace

fs::path supplied_library_path() {
    return install_root() / "libexec/inarow/libinarow_supplied.a";
}

std::string text_with_headers(const Lesson& lesson, std::string_view file) {
    const std::string text = lesson.source(file).text;
    std::string all = text;
    for (const fs::path& folder : {lesson_include_path(), lesson.folder}) {
        for (const auto& header : host::included_files(text, folder)) all += header.second;
    }
    return all;
}

host::Build exercise_build(const Lesson& lesson) {
    using Kind = host::Build::Kind;
    host::Build build = lesson_build(lesson, lesson.optimise ? Kind::fast : Kind::checked);
    build.adapter = inline_lesson_headers(lesson.source(lesson_file::adapter).text);
    build.headers = lesson.headers;
    return build;
}

host::Build program_build(const Lesson& lesson) {
    return lesson_build(lesson, host::Build::Kind::program);
}

host::Build checks_build(const Lesson& lesson) {
    // The comment makes a changed header miss the cache.
    return {.adapter = "// " + fingerprint({text_with_headers(lesson, lesson_file::checks)}),
            .flags = {"-I", lesson_include_path(), "-fno-sanitize=all"}};
}

}  // namespace inarow::lab
