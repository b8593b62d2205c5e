#include "lessons/lab/submissions/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <memory>

#include <inarow/error.hpp>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace inarow::lab {
namespace {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

// libarchive converts names to the thread's locale, and drops those that do not fit.
class Utf8Names {
public:
    Utf8Names() {
        static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        before_ = uselocale(utf8);
    }
    ~Utf8Names() { uselocale(before_); }
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;

private:
    locale_t before_;
};

void expect_success(const ArchiveHandle& handle, la_ssize_t status) {
    if (status >= 0) return;
    const char* reason = archive_error_string(handle.get());
    throw Error(std::string("it is damaged, or is not a zip or tar archive (") +
                (reason == nullptr ? "no reason given" : reason) + ")");
}

// Few formats, since strangers write these files. A zip must have its index, so that a download
// that was cut short is an error and not a smaller class.
ArchiveHandle new_reader() {
    ArchiveHandle reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_support_filter_gzip(reader.get());
    return reader;
}

std::string read_member(const ArchiveHandle& reader, std::size_t size) {
    std::string bytes(size + 1, '\0');
    std::size_t done = 0;
    while (const la_ssize_t count =
               archive_read_data(reader.get(), bytes.data() + done, bytes.size() - done)) {
        expect_success(reader, count);
        done += static_cast<std::size_t>(count);
        if (done > size) throw Error("it is longer than its archive says");
    }
    bytes.resize(done);
    return bytes;
}

Entry describe_member(archive_entry* member) {
    const char* name = archive_entry_pathname(member);
    Entry entry{name == nullptr ? "(unreadable name)" : name};
    while (entry.path.starts_with("./")) entry.path.erase(0, 2);
    entry.size = static_cast<std::size_t>(archive_entry_size(member));
    if (archive_entry_filetype(member) == AE_IFDIR) {
        entry.kind = Entry::Kind::folder;
        if (!entry.path.empty() && !entry.path.ends_with('/')) entry.path += '/';
    } else if (archive_entry_filetype(member) != AE_IFREG ||
               archive_entry_hardlink(member) != nullptr) {
        entry.kind = Entry::Kind::link;
    }
    return entry;
}

void visit_members(const ArchiveHandle& reader, const EntryVisitor& visit) {
    const Utf8Names names;
    archive_entry* member = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(reader.get(), &member)) != ARCHIVE_EOF;) {
        if (status != ARCHIVE_WARN) expect_success(reader, status);
        Entry entry = describe_member(member);
        entry.read = [&] { return read_member(reader, entry.size); };
        if (!entry.path.empty()) visit(entry);
    }
}

void visit_folder(const fs::path& folder, const EntryVisitor& visit) {
    for (const auto& item :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        Entry entry{item.path().lexically_relative(folder).string(), Entry::Kind::link};
        if (fs::is_directory(item.symlink_status())) {
            entry = {entry.path + '/', Entry::Kind::folder};
        } else if (fs::is_regular_file(item.symlink_status())) {
            entry = {entry.path, Entry::Kind::file, item.file_size()};
            entry.read = [&] { return read_file(item.path(), entry.size); };
        } else if (std::error_code ignored; item.is_directory(ignored)) {
            entry.path += '/';
        }
        visit(entry);
    }
}

la_ssize_t append_bytes(archive* /*writer*/, void* text, const void* bytes, std::size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
}

}  // namespace

void visit_entries(const fs::path& folder_or_archive, const EntryVisitor& visit) {
    if (fs::is_directory(folder_or_archive)) return visit_folder(folder_or_archive, visit);
    if (!fs::exists(folder_or_archive)) throw Error("there is no such file or folder");
    const ArchiveHandle reader = new_reader();
    expect_success(reader,
                   archive_read_open_filename(reader.get(), folder_or_archive.c_str(), 1U << 14U));
    visit_members(reader, visit);
}

void visit_archive_bytes(std::string_view bytes, const EntryVisitor& visit) {
    const ArchiveHandle reader = new_reader();
    expect_success(reader, archive_read_open_memory(reader.get(), bytes.data(), bytes.size()));
    visit_members(reader, visit);
}

void write_zip(const fs::path& zip, const FileTree& files) {
    const Utf8Names names;
    std::string packed;
    const ArchiveHandle writer(archive_write_new(), archive_write_free);
    const auto expect = [&](la_ssize_t status) {
        if (status >= ARCHIVE_WARN) return;
        throw Error("cannot write " + zip.string() + ": " + archive_error_string(writer.get()));
    };
    archive_write_set_format_zip(writer.get());
    archive_write_set_options(writer.get(), "compression-level=1");
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    expect(archive_write_open(writer.get(), &packed, nullptr, append_bytes, nullptr));
    for (const auto& [path, bytes] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> member(archive_entry_new(),
                                                                              archive_entry_free);
        const bool runs = bytes.starts_with("#!") || bytes.starts_with("\177ELF");
        archive_entry_set_pathname(member.get(), path.c_str());
        archive_entry_set_mode(member.get(), AE_IFREG | (runs ? 0755U : 0644U));
        archive_entry_set_size(member.get(), std::ssize(bytes));
        expect(archive_write_header(writer.get(), member.get()));
        expect(archive_write_data(writer.get(), bytes.data(), bytes.size()));
    }
    expect(archive_write_close(writer.get()));
    write_file(zip, packed);
}

}  // namespace inarow::lab
