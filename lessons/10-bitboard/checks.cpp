#include <inarow_lesson/checks.hpp>

using namespace inarow;
using namespace inarow::lesson;

void check_lesson(Lab& lab) {
    lab.part("to_bits numbers the cells", 1, [&] {
        for (int cell = 0; cell < 42; ++cell) {
            const int row = 5 - cell % 6;
            const int column = cell / 6;
            Question question{"to_bits(grid, X)", {1, Piece::x, {}, {}, Grid(6, 7, 4)}};
            question.call.grid.set(row, column, Piece::x);
            question.call.grid.set(row, (column + 1) % 7, Piece::o);
            const int place = column * 7 + 5 - row;
            const long long bits = lab.ask(question).call.numbers[0];
            if (bits == 1LL << place) continue;
            Mistake mistake{"wrong-bit",
                            "The X at " + name(Cell{row, column}) + " should set bit " +
                                std::to_string(place) + ", and no other.",
                            std::to_string(1LL << place),
                            std::to_string(static_cast<std::uint64_t>(bits))};
            if (column > 0 && bits == 1LL << cell) {
                mistake.id = "no-spare-row";
                mistake.message += " Leave a spare bit above each column.";
            } else if (place >= 31) {
                mistake.id = "narrow-shift";
                mistake.message += " An int has only 32 bits: shift std::uint64_t{1}.";
            }
            lab.fail(question, mistake);
        }
    });
    lab.check_has_won(3);
}
