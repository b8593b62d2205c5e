#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;

void check_lesson(Lab& lab) {
    lab.check_has_won(1);
}
