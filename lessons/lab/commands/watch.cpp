#include <poll.h>
#include <unistd.h>

#include <array>
#include <future>
#include <map>

#include <fmt/format.h>

#include <inarow/notation/text.hpp>

#include "games/base/interrupt.hpp"
#include "games/base/text.hpp"
#include "lessons/lab/commands/student.hpp"
#include "lessons/lab/workspace/screen.hpp"

namespace inarow::lab::commands {
namespace {

constexpr int look_milliseconds = 50;

// It compares the files' contents, since WSL's Windows drives and network folders send no events
// and keep coarse times.
class Watcher {
public:
    explicit Watcher(Workspace workspace) : workspace_(std::move(workspace)) {
        for (const Lesson& lesson : workspace_.lessons()) seen_[&lesson] = contents(lesson);
    }

    void run() {
        move_on(workspace_.next_lesson());
        while (!interrupted() && obey(await_line())) {
            if (const Lesson* saved = newly_saved()) move_on(saved);
        }
    }

private:
    // Empty while an editor is between removing or emptying the file and writing it again.
    std::string contents(const Lesson& lesson) const {
        try {
            return read_file(workspace_.path_of(lesson, lesson.exercise));
        } catch (const Error&) {
            return {};
        }
    }

    const Lesson* newly_saved() {
        for (const Lesson& lesson : workspace_.lessons()) {
            std::string now = contents(lesson);
            if (now.empty() || now == seen_[&lesson]) continue;
            seen_[&lesson] = std::move(now);
            return &lesson;
        }
        return nullptr;
    }

    // Starts compiling a lesson's checks, unless that has begun already.
    const std::shared_future<Judge>& judge_for(const Lesson& lesson) {
        std::shared_future<Judge>& judge = judges_[&lesson];
        if (!judge.valid())
            judge = std::async(std::launch::async, [&lesson] { return Judge(lesson); });
        return judge;
    }

    // Shows the verdict on a lesson, and returns whether it passed.
    bool show_verdict(const Lesson& lesson) {
        current_ = &lesson;
        try {
            const Report report = check_exercise(workspace_, judge_for(lesson).get());
            print_page(verdict_text(workspace_, lesson, report, style_));
            return report.passed();
        } catch (const Error& error) {  // such as a file saved as UTF-16, which a save can cure
            print_page(printable(error.what()) + '\n');
            return false;
        }
    }

    void print_page(const std::string& text) {
        fmt::print("{}{}\n", clear_ && is_terminal(stdout) ? "\x1b[H\x1b[2J" : "", text);
        (void)std::fflush(stdout);
        clear_ = false;
    }

    // Checks a lesson and, if it passes, the ones after it until one does not.
    void move_on(const Lesson* lesson) {
        clear_ = true;
        for (std::size_t left = seen_.size(); left > 0 && lesson != nullptr; --left) {
            if (interrupted() || !show_verdict(*lesson)) break;
            lesson = workspace_.next_lesson();
        }
        if (lesson == nullptr)
            print_page(style_.paint(Tone::good, "Every lesson has passed.") + '\n');
        if (lesson != nullptr && lesson != &workspace_.lessons().back()) judge_for(*(lesson + 1));
        print_footer();
    }

    void print_footer() const {
        fmt::print(
            "{}{}\n", progress_text(workspace_, style_),
            style_.paint(
                Tone::faint,
                "Watching for saves. Type h (hint), n (next lesson) or q (quit), then Enter."));
        (void)std::fflush(stdout);
    }

    // Waits one look's time for a typed line. Once input has ended, it just waits.
    std::string await_line() {
        pollfd keyboard{keyboard_open_ ? STDIN_FILENO : -1, POLLIN, 0};
        if (poll(&keyboard, 1, look_milliseconds) <= 0) return {};
        std::array<char, 256> typed{};
        keyboard_open_ = read(STDIN_FILENO, typed.data(), typed.size() - 1) > 0;
        return lower_case(trim(typed.data()));
    }

    // Returns whether to go on.
    bool obey(std::string_view line) {
        if (line.starts_with('h') && current_ != nullptr) {
            print_page('\n' + next_hints_text(workspace_, *current_, style_));
            print_footer();
        } else if (line.starts_with('n') && current_ != nullptr) {
            const std::vector<Lesson>& all = workspace_.lessons();
            move_on(current_ == &all.back() ? all.data() : current_ + 1);
        }
        return !line.starts_with('q');
    }

    Workspace workspace_;
    Style style_{stdout};
    std::map<const Lesson*, std::string> seen_;
    std::map<const Lesson*, std::shared_future<Judge>> judges_;
    const Lesson* current_ = nullptr;
    bool clear_ = false;
    bool keyboard_open_ = true;
};

}  // namespace

cli::Exit watch(cli::Options& options) {
    options.parse({"", "inarow-lab watch",
                   "Leave it running beside your editor. Saving any lesson's file checks that "
                   "lesson."},
                  0);
    Watcher watcher(Workspace::here());
    catch_interrupts();
    watcher.run();
    return cli::Exit::success;
}

}  // namespace inarow::lab::commands
