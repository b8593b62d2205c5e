#include "lessons/lab/submissions/submissions.hpp"

#include <unistd.h>

#include <map>
#include <set>

#include <fmt/format.h>

#include <inarow/error.hpp>
#include <inarow/notation/text.hpp>

#include "lessons/lab/submissions/archive.hpp"
#include "lessons/lab/submissions/file_kinds.hpp"

namespace inarow::lab {
namespace {

bool leaves_its_folder(std::string_view path) {
    const auto parts = split(path, "/\\");
    return path.starts_with('/') || path.starts_with('\\') || parts[0].ends_with(':') ||
           std::ranges::find(parts, "..") != parts.end();
}

// Gathers one student's files, within the limits.
class Intake {
public:
    Intake(const Descriptor& store, Student student)
        : store_(&store), submission_{std::move(student)} {}

    // A fault in an entry refuses this student, and nobody else.
    void take(const Entry& entry, const OwnedPath& owned) {
        submission_.student.late = submission_.student.late || owned.student.late;
        if (!submission_.refusal.empty()) return;
        try {
            take_at(entry, owned.path, {}, owned.upload, 0);
        } catch (const Error& error) {
            submission_.refusal = fmt::format("{}: {}", current_, error.what());
            submission_.files = {};
        }
    }

    Submission finish() && {
        std::ranges::sort(submission_.files, {}, &HandedFile::path);
        return std::move(submission_);
    }

private:
    void take_at(const Entry& entry, const std::string& name, const std::string& folder,
                 std::uint64_t upload, int depth) {
        const std::string path = folder + name;
        current_ = path.empty() ? entry.path : path;
        if (leaves_its_folder(name)) throw Error("this path leaves its folder");
        const bool clutter = is_clutter(name);
        if (clutter && depth == 0) return;  // passing over it costs nothing, however large it is
        count(entry);
        if (clutter) return;
        if (entry.kind == Entry::Kind::link) throw Error("it is a link, not a file");
        if (entry.kind == Entry::Kind::folder || name.empty()) return;
        if (!is_archive_name(name)) return keep(entry, {path, upload, entry.size});

        if (depth == max_archive_depth) {
            throw Error(fmt::format("archives may be nested only {} deep", max_archive_depth));
        }
        visit_archive_bytes(entry.read(), [&](const Entry& inner) {
            take_at(inner, inner.path, path + '/', upload, depth + 1);
        });
    }

    void count(const Entry& entry) {
        if (entry.size > max_submission_bytes - bytes_) {
            throw Error(fmt::format("it takes the submission past the limit of {} MB unpacked",
                                    max_submission_bytes >> 20U));
        }
        bytes_ += entry.size;
        if (++entries_ > max_submission_files) {
            throw Error(fmt::format("it takes the submission past the limit of {} files",
                                    max_submission_files));
        }
    }

    void keep(const Entry& entry, HandedFile file) {
        if (is_source_name(file.path) && file.size <= max_file_bytes) {
            const std::string bytes = entry.read();
            file.size = bytes.size();
            file.offset = static_cast<std::size_t>(lseek(store_->number(), 0, SEEK_END));
            if (write(store_->number(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
                // Not an Error, which would be held against the student.
                throw std::runtime_error("the temporary folder is full");
            }
        }
        submission_.files.push_back(std::move(file));
    }

    const Descriptor* store_;
    Submission submission_;
    std::string current_;
    std::size_t bytes_ = 0;
    std::size_t entries_ = 0;
};

// The one folder that holds the whole class, as zipping or unzipping a download often adds.
std::string wrapping_folder(const fs::path& download) {
    std::set<std::string> tops;
    std::set<std::string> students;
    bool from_platform = false;
    bool loose_source = false;
    visit_entries(download, [&](const Entry& entry) {
        if (is_clutter(entry.path) || tops.size() > 1) return;
        const std::size_t length = entry.path.find('/') + 1;
        tops.insert(entry.path.substr(0, length));
        const auto owned = owner_of(entry.path.substr(length));
        if (!owned) return;
        if (students.size() < 2) students.insert(owned->student.label());
        from_platform = from_platform || owned->student.platform != Platform::folders;
        loose_source = loose_source || owned->path == entry.path.substr(length);
    });
    const bool zipped_folders = !fs::is_directory(download) && students.size() > 1 && !loose_source;
    if (tops.size() != 1 || !(from_platform || zipped_folders)) return {};
    const auto top = owner_of(*tops.begin());
    return top && top->student.platform == Platform::folders ? *tops.begin() : "";
}

}  // namespace

Submissions::Submissions(const fs::path& download) {
    std::map<std::string, Intake> intakes;
    try {
        const std::string wrapper = wrapping_folder(download);
        visit_entries(download, [&](const Entry& entry) {
            if (!entry.path.starts_with(wrapper)) return;
            const std::string path = entry.path.substr(wrapper.size());
            if (path.empty() || is_clutter(split(path, "/")[0])) return;
            if (const auto owned = owner_of(path)) {
                intakes.try_emplace(owned->student.label(), store_, owned->student)
                    .first->second.take(entry, *owned);
            } else {
                strays_.push_back(path);
            }
        });
    } catch (const Error& error) {
        throw Error(fmt::format("cannot read {}: {}", download.string(), error.what()));
    }
    if (intakes.empty()) {
        throw Error(download.string() +
                    " holds no submissions: give a folder with a folder for each student, or the "
                    "zip that Canvas or Moodle downloads");
    }
    all_.reserve(intakes.size());
    for (auto& [label, intake] : intakes) all_.push_back(std::move(intake).finish());
    std::ranges::stable_sort(all_, {},
                             [](const Submission& one) { return lower_case(one.student.name); });
    std::ranges::sort(strays_);
}

Submissions::Submissions(const fs::path& folder, const Student& student) {
    Intake intake(store_, student);
    visit_entries(folder, [&](const Entry& entry) { intake.take(entry, {student, entry.path}); });
    all_.push_back(std::move(intake).finish());
}

std::string Submissions::read(const HandedFile& file) const {
    std::string bytes(file.size, '\0');
    if (pread(store_.number(), bytes.data(), bytes.size(), static_cast<off_t>(file.offset)) !=
        std::ssize(bytes)) {
        throw_system_error("cannot read a temporary file");
    }
    return bytes;
}

}  // namespace inarow::lab
