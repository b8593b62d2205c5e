#include <iostream>

int main() {
    const int boxes = 5;
    const int letters = 3;
    for (int start = 0; start < boxes; ++start) {
        const int end = start + letters - 1;
        std::cout << "boxes " << start << " to " << end;
        if (end < boxes) {
            std::cout << ": fits\n";
        } else {
            std::cout << ": no room\n";
        }
    }
}
