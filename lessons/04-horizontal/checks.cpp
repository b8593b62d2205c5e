#include <inarow_lesson/lines.hpp>

using namespace inarow;
using namespace inarow::lesson;

void check_lesson(Lab& lab) {
    const Helper helper{"horizontal", Direction::horizontal};
    const bool cells = lab.part("tests the right cells", 1, [&] { check_cells(lab, helper); });
    lab.part_if(cells, "is right at every edge", 1, [&] { check_bounds(lab, helper); });
}
