#include <inarow_lesson/lines.hpp>

using namespace inarow;
using namespace inarow::lesson;

void check_lesson(Lab& lab) {
    const Helper helpers[] = {{"horizontal", Direction::horizontal, 1},
                              {"vertical", Direction::vertical, 2},
                              {"falling", Direction::descending, 3},
                              {"rising", Direction::ascending, 4}};
    int exact = 0;
    int right_cells = 0;
    for (const Helper& helper : helpers) {
        exact += lab.part(helper.name + " is exact", 0, [&] {
            check_cells(lab, helper);
            ++right_cells;
            check_bounds(lab, helper);
        });
    }
    if (exact == 4) {
        lab.check_has_won(1, {lab.rules()});
    } else {
        lab.award("has_won finds every line, once the helpers are exact", 1, 0);
    }
    const int level = exact == 3 && right_cells < 4 ? 2 : exact;
    lab.award("the rubric", 4, level / 4.0);
    lab.note("Rubric level " + std::to_string(level) + " of 4.");
}
