#include <inarow_guest/has_won.hpp>
