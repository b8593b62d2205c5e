#include <iostream>

void show_steps(const char* name, int row_step, int column_step) {
    std::cout << name;
    for (int i = 0; i < 3; ++i) {
        std::cout << " (" << 3 + i * row_step << ", " << 1 + i * column_step << ")";
    }
    std::cout << "\n";
}

int main() {
    show_steps("horizontal", 0, 1);
    show_steps("vertical  ", 1, 0);
    show_steps("falling   ", 1, 1);
    show_steps("rising    ", -1, 1);
}
