/// @file
/// The functions of lessons 01 to 05, for a student who has not finished one of them.
///
/// A student's file declares those that it calls. They are written in other ways than the lessons
/// ask for, since a student pack carries this source.
#pragma once

#include <inarow/grid.hpp>

void display(const inarow::Grid& grid);
bool drop(inarow::Grid& grid, int column, inarow::Piece piece);
inarow::Piece next_player(inarow::Piece player);
int read_column(const inarow::Grid& grid);
bool has_won(const inarow::Grid& grid, inarow::Piece piece);
