#include <inarow_guest/choose_move.hpp>
