#include "lessons/lab/course/judge.hpp"

#include <dlfcn.h>

#include <fmt/format.h>

#include "lessons/lab/course/builds.hpp"
#include "lessons/lab/course/sitting.hpp"
#include "lessons/lab/wincheck/check.hpp"

namespace inarow::lab {

// The library is never unloaded: an exception that it threw may outlive the Judge.
struct Judge::Checks {
    decltype(&check_lesson) run;
    host::Build exercise;
};

namespace {

decltype(&check_lesson) load_checks(const Lesson& lesson) {
    host::Binary library;
    try {
        library = host::compile(lesson.source(lesson_file::checks), checks_build(lesson));
    } catch (const host::CompileError& error) {  // no fault of a student's
        throw Error(fmt::format("the lesson's checks do not compile: {}", error.what()));
    }
    void* handle = dlopen(library.path.c_str(), RTLD_NOW | RTLD_LOCAL);
    void* entry = handle == nullptr ? nullptr : dlsym(handle, "check_lesson");
    if (entry == nullptr) {
        throw Error(fmt::format("{}/{} must define check_lesson and all that it calls: {}",
                                lesson.name, lesson_file::checks, dlerror()));
    }
    return reinterpret_cast<decltype(&check_lesson)>(entry);
}

}  // namespace

Judge::Judge(Lesson lesson)
    : lesson_(std::move(lesson)),
      checks_(
          std::make_shared<const Checks>(Checks{load_checks(lesson_), exercise_build(lesson_)})) {}

Report Judge::check(const host::Source& source, const Conditions& conditions) const {
    host::Build build = checks_->exercise;
    build.confinement = conditions.confinement;
    build.cache = conditions.cache;
    const host::Source alone{source.name, source.text};  // an exercise is handed in as one file
    try {
        return Sitting(lesson_, alone, host::compile(alone, build), conditions).run(checks_->run);
    } catch (const host::CompileError& error) {
        return compile_error_report(error);
    }
}

}  // namespace inarow::lab
