#include "lessons/lab/submissions/pick.hpp"

#include <concepts>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/text.hpp"
#include "lessons/lab/submissions/file_kinds.hpp"

namespace inarow::lab {
namespace {

using Candidates = std::vector<HandedFile>;

// `Win-Check (2).cpp.txt` and `win_check-1.cc` both give `wincheck`.
std::string plain_stem(std::string_view path) {
    std::string name = lower_case(fs::path(path).filename().string());
    name.erase(std::min(name.find('.'), name.size()));
    for (;;) {
        const std::size_t mark = name.find_last_not_of("0123456789)");
        if (mark == std::string::npos || mark == 0 || mark + 1 == name.size()) break;
        if (name[mark] != '-' && name[mark] != '(') break;
        name = std::string(trim(name.substr(0, mark)));
    }
    std::erase_if(name,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return name;
}

std::string folder_name(const HandedFile& file) {
    return lower_case(fs::path(file.path).parent_path().filename().string());
}

// Lessons may ask for files of the same name, so one in `11-block` is no answer to `13-minimax`.
bool in_another_lesson(const HandedFile& file, std::string_view lesson) {
    const std::string folder = folder_name(file);
    return lesson.size() > 3 && folder.size() > 3 && is_digit(folder[0]) && is_digit(folder[1]) &&
           folder[2] == '-' && is_letter(folder[3]) && !folder.starts_with(lesson.substr(0, 3));
}

// Keeps those that pass, unless none does. Returns whether any did.
template <std::predicate<const HandedFile&> Test>
bool prefer(Candidates& files, Test test) {
    if (std::ranges::none_of(files, test)) return false;
    std::erase_if(files, [&](const HandedFile& file) { return !test(file); });
    return true;
}

std::string list_paths(const Candidates& files) {
    constexpr std::size_t most = 5;
    std::string list;
    for (std::size_t i = 0; i < std::min(files.size(), most); ++i) {
        list += (i == 0 ? "" : ", ") + files[i].path;
    }
    return files.size() > most ? fmt::format("{} and {} more", list, files.size() - most) : list;
}

Pick pick_among(const Submissions& submissions, const Candidates& files, std::string note) {
    for (const HandedFile& file : files) {
        if (file.size <= max_file_bytes) continue;
        return {Pick::Kind::refused, fmt::format("{} is larger than the limit of {} kB", file.path,
                                                 max_file_bytes / 1024)};
    }
    const std::string bytes = submissions.read(files[0]);
    for (const HandedFile& file : files) {
        if (submissions.read(file) == bytes) continue;
        return {Pick::Kind::ambiguous,
                "these files differ, and any could be the answer: " + list_paths(files)};
    }
    try {
        return {Pick::Kind::found,
                std::move(note),
                {printable(fs::path(files[0].path).filename().string()),
                 std::string(plain_text(bytes, files[0].path))}};
    } catch (const Error& error) {
        return {Pick::Kind::refused, error.what()};
    }
}

}  // namespace

Pick pick_file(const Submissions& submissions, const Submission& submission, const Wanted& wanted) {
    if (!submission.refusal.empty()) return {Pick::Kind::refused, submission.refusal};
    if (submission.files.empty()) return {Pick::Kind::missing, "no files were handed in"};

    Candidates files = submission.files;
    std::erase_if(files, [&](const HandedFile& file) {
        return !is_source_name(file.path) || in_another_lesson(file, wanted.lesson);
    });
    std::string note;
    const std::string stem = plain_stem(wanted.file);
    if (!prefer(files, [&](const HandedFile& file) { return plain_stem(file.path) == stem; })) {
        if (files.size() != 1 || !wanted.any_name) {
            return {Pick::Kind::missing, fmt::format("there is no {} among: {}", wanted.file,
                                                     list_paths(submission.files))};
        }
        note = fmt::format("took {}, the only source file, for {}", files[0].path, wanted.file);
    }
    if (!wanted.lesson.empty()) {
        const std::string lesson = lower_case(wanted.lesson);
        prefer(files, [&](const HandedFile& file) { return folder_name(file) == lesson; });
    }
    const std::size_t uploads = files.size();
    const std::uint64_t latest = std::ranges::max(files, {}, &HandedFile::upload).upload;
    prefer(files, [&](const HandedFile& file) { return file.upload == latest; });
    if (files.size() < uploads) note = fmt::format("took {}, the latest upload", files[0].path);
    return pick_among(submissions, files, std::move(note));
}

}  // namespace inarow::lab
