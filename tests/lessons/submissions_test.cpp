#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>

#include <doctest/doctest.h>

#include "lessons/lab/submissions/pick.hpp"
#include "tests/support/classroom.hpp"

namespace inarow::lab {
namespace {

using Picks = std::map<std::string, std::string>;

// For each student, the text of their file, or what kept it from being found.
Picks picks_in(const fs::path& download, const Wanted& wanted = {"win_check.cpp", "08-any-size"}) {
    static constexpr std::array kinds{"", "missing: ", "ambiguous: ", "refused: "};
    const Submissions submissions(download);
    Picks picks;
    for (const Submission& one : submissions.all()) {
        const Pick pick = pick_file(submissions, one, wanted);
        picks[one.student.label() + (one.student.late ? " late" : "")] =
            pick.kind == Pick::Kind::found
                ? pick.source.text
                : kinds.at(static_cast<std::size_t>(pick.kind)) + pick.note;
    }
    return picks;
}

std::string zip_bytes(const FileTree& files) {
    const ScratchFolder folder;
    write_zip(folder.path() / "a.zip", files);
    return read_file(folder.path() / "a.zip", max_submission_bytes);
}

// The same download gives the same picks zipped, unzipped, and with a folder round it.
Picks picks_of(const FileTree& files) {
    const ScratchFolder folder;
    test::write_tree(folder.path() / "plain", files);
    write_zip(folder.path() / "plain.zip", files);
    FileTree wrapped{{"__MACOSX/._class", "junk"}};
    graft(wrapped, "class", files);
    write_zip(folder.path() / "wrapped.zip", wrapped);
    Picks picks = picks_in(folder.path() / "plain");
    CHECK(picks_in(folder.path() / "plain.zip") == picks);
    CHECK(picks_in(folder.path() / "wrapped.zip") == picks);
    return picks;
}

TEST_CASE("folders are read as students really arrange them") {
    CHECK(
        picks_of({{"case/Win_Check.CPP", "1"},
                  {"case/main.cpp", "no"},
                  {"deep/lab/src/win_check (2).cpp.txt", "2"},
                  {"deep/__MACOSX/lab/._win_check.cpp", "no"},
                  {"deep/.backup/win_check.cpp", "no"},
                  {"zipped/a.zip", zip_bytes({{"b.zip", zip_bytes({{"x/win_check.cpp", "3"}})}})},
                  {"Σωκράτης 学生/mine.cpp", "4"},
                  {"twice/a/win_check.cpp", "5"},
                  {"twice/b/win_check.cpp", "5"},
                  {"workspace/08-any-size/win_check.cpp", "6"},
                  {"workspace/old/win_check.cpp", "no"},
                  {"unsure/win_check.cpp", "a"},
                  {"unsure/win_check-1.cpp", "b"},
                  {"essay/essay.pdf", "no"},
                  {"elsewhere/09-policies/win_check.cpp", "no"},
                  {"wide/win_check.cpp", std::string("\xFF\xFEi\0", 4)},
                  {"notes.txt", "nobody's"}}) ==
        Picks{{"case", "1"},
              {"deep", "2"},
              {"zipped", "3"},
              {"Σωκράτης 学生", "4"},
              {"twice", "5"},
              {"workspace", "6"},
              {"unsure",
               "ambiguous: these files differ, and any could be the answer: "
               "win_check-1.cpp, win_check.cpp"},
              {"essay", "missing: there is no win_check.cpp among: essay.pdf"},
              {"elsewhere", "missing: there is no win_check.cpp among: 09-policies/win_check.cpp"},
              {"wide", "refused: win_check.cpp is UTF-16 or not text at all: save it as UTF-8"}});
}

TEST_CASE("a Canvas download is split by user id") {
    CHECK(picks_of({{"onetest_LATE_1017_88231_win_check-1.cpp", "1"},
                    {"onetest_1018_88232_win_check.cpp", "2"},
                    {"van_der_test_1019_9_win_check.cpp", "old"},
                    {"van_der_test_1019_10_win_check-1.cpp", "3"},
                    {"тест_1020_5_05_lab.zip", zip_bytes({{"win_check.cpp", "4"}})},
                    {"LATE_anon_aB3x9_77_win_check.cpp", "5"},
                    {"typist_1021_text.html", "<p>"}}) ==
          Picks{{"onetest_1017 late", "1"},
                {"onetest_1018", "2"},
                {"van_der_test_1019", "3"},
                {"тест_1020", "4"},
                {"anon_aB3x9 late", "5"},
                {"typist_1021", "missing: no files were handed in"}});
}

TEST_CASE("a Moodle download is read in each of its three layouts") {
    CHECK(picks_of({{"Test One_5521_assignsubmission_file/win_check.cpp", "1"},
                    {"Test One_5521_assignsubmission_onlinetext/onlinetext.html", "<p>"},
                    {"Test_Two_5522_assignsubmission_file_/win_check.cpp", "2"},
                    {"Tëst 三_5523_assignsubmission_file_win_check.cpp", "3"}}) ==
          Picks{{"Test One_5521", "1"}, {"Test_Two_5522", "2"}, {"Tëst 三_5523", "3"}});
}

TEST_CASE("a class of one is not mistaken for a folder round a class") {
    const ScratchFolder folder;
    test::write_tree(folder.path(),
                     {{"only/08-any-size/win_check.cpp", "1"}, {"only/02-drop/drop.cpp", "2"}});
    fs::create_directory(folder.path() / ".git");
    CHECK(picks_in(folder.path()) == Picks{{"only", "1"}});
    CHECK(picks_in(folder.path(), {"grid.cpp", "", false})["only"].starts_with("missing"));
}

std::string tar_with_link(bool hard) {
    std::string bytes(20'000, '\0');
    std::size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_ustar(writer);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    archive_entry* member = archive_entry_new();
    archive_entry_set_pathname(member, "win_check.cpp");
    archive_entry_set_filetype(member, hard ? AE_IFREG : AE_IFLNK);
    (hard ? archive_entry_set_hardlink : archive_entry_set_symlink)(member,
                                                                    "../good/win_check.cpp");
    archive_write_header(writer, member);
    archive_entry_free(member);
    archive_write_free(writer);
    return bytes.substr(0, used);
}

TEST_CASE("a bad archive or a link is refused for that student alone") {
    const ScratchFolder folder;
    const fs::path root = folder.path() / "class";
    FileTree many;
    for (std::size_t i = 0; i <= max_submission_files; ++i) many[std::to_string(i)];
    std::string nested = zip_bytes({{"win_check.cpp", "1"}});
    for (int depth = 0; depth < max_archive_depth; ++depth) nested = zip_bytes({{"a.zip", nested}});
    test::write_tree(
        root, {{"good/win_check.cpp", "1"},
               {"climber/a.zip", zip_bytes({{"../../canary.cpp", "1"}})},
               {"absolute/a.zip", zip_bytes({{folder.path() / "canary.cpp", "1"}})},
               {"soft/a.tar", tar_with_link(false)},
               {"hard/a.tar", tar_with_link(true)},
               {"bomb/a.zip", zip_bytes({{"zeros", std::string(max_submission_bytes + 1, '0')}})},
               {"many/a.zip", zip_bytes(many)},
               {"nested/a.zip", nested},
               {"cut/a.zip", nested.substr(0, nested.size() / 2)},
               {"long/win_check.cpp", std::string(max_file_bytes + 1, ' ')}});
    for (const char* name : {"linker", "pipe", "empty"}) fs::create_directory(root / name);
    fs::create_symlink("../good/win_check.cpp", root / "linker/win_check.cpp");
    mkfifo((root / "pipe/win_check.cpp").c_str(), 0600);

    Picks picks = picks_in(root);
    CHECK(picks["good"] == "1");
    CHECK(picks["empty"] == "missing: no files were handed in");
    for (const auto& expected : Picks{{"climber", "leaves its folder"},
                                      {"absolute", "leaves its folder"},
                                      {"soft", "a link"},
                                      {"hard", "a link"},
                                      {"linker", "a link"},
                                      {"pipe", "not a file"},
                                      {"bomb", "32 MB"},
                                      {"many", "2000 files"},
                                      {"nested", "3 deep"},
                                      {"cut", "damaged"},
                                      {"long", "1024 kB"}}) {
        const std::string& pick = picks[expected.first];
        CAPTURE(pick);
        CHECK(pick.starts_with("refused"));
        CHECK(test::contains(pick, expected.second));
    }
    CHECK_FALSE(fs::exists(folder.path() / "canary.cpp"));
}

TEST_CASE("a path that climbs out of the download harms no classmate") {
    const ScratchFolder folder;
    write_zip(folder.path() / "a.zip",
              {{"a/../b/win_check.cpp", "no"}, {"b/win_check.cpp", "1"}, {"../c.cpp", "no"}});
    CHECK(picks_in(folder.path() / "a.zip") ==
          Picks{{"a", "refused: ../b/win_check.cpp: this path leaves its folder"}, {"b", "1"}});
    CHECK(Submissions(folder.path() / "a.zip").strays() == std::vector<std::string>{"../c.cpp"});
}

TEST_CASE("a download that is cut short, empty or absent is an error, not a smaller class") {
    const ScratchFolder folder;
    CHECK_THROWS_WITH(Submissions{folder.path()}, doctest::Contains("holds no submissions"));
    CHECK_THROWS_WITH(Submissions{folder.path() / "a.zip"}, doctest::Contains("no such file"));
    const std::string whole = zip_bytes({{"a/win_check.cpp", "1"}, {"b/win_check.cpp", "2"}});
    write_file(folder.path() / "a.zip", whole.substr(0, whole.size() / 3));
    CHECK_THROWS_WITH(Submissions{folder.path() / "a.zip"}, doctest::Contains("damaged"));
}

}  // namespace
}  // namespace inarow::lab
