/// @file
/// A class's work as it was downloaded: per-student folders, a Canvas zip or a Moodle zip.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/base/descriptor.hpp"
#include "games/base/files.hpp"
#include "lessons/lab/submissions/student.hpp"

namespace inarow::lab {

/// @name What one student may hand in, counting the contents of archives
/// @{
inline constexpr std::size_t max_submission_bytes = std::size_t{32} << 20U;
inline constexpr std::size_t max_submission_files = 2000;
inline constexpr int max_archive_depth = 3;
/// @}

/// One file that a student handed in.
struct HandedFile {
    std::string path;          ///< Within the submission. An archive counts as a folder.
    std::uint64_t upload = 0;  ///< Canvas numbers its uploads in order of arrival. Otherwise 0.
    std::size_t size = 0;
    std::size_t offset = 0;  ///< Where Submissions::read() finds it, if it is source code.
};

/// All that one student handed in.
struct Submission {
    Student student;
    std::vector<HandedFile> files;
    std::string refusal;  ///< Why none of it may be used, if so.
};

/// Reads a whole class. Nothing is unpacked by name: source files go into one nameless temporary
/// file, so no path in an archive can reach the disk, and memory does not grow with their size.
class Submissions {
public:
    /// Reads a folder or an archive. Throws an Error if it is neither, or holds nobody's work.
    explicit Submissions(const fs::path& download);

    /// Reads a folder that is all one student's.
    Submissions(const fs::path& folder, const Student& student);

    /// In order of name.
    const std::vector<Submission>& all() const { return all_; }

    /// Files that belong to no student.
    const std::vector<std::string>& strays() const { return strays_; }

    /// The bytes of a source file of at most max_file_bytes. Any thread may call it.
    std::string read(const HandedFile& file) const;

private:
    Descriptor store_ = Descriptor::temporary_file();
    std::vector<Submission> all_;
    std::vector<std::string> strays_;
};

}  // namespace inarow::lab
