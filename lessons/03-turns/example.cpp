// Adds up the numbers that you type, and survives whatever else you type. Ctrl-D ends it.
#include <iostream>

int main() {
    int total = 0;
    while (true) {
        int number = 0;
        if (std::cin >> number) {
            total += number;
            std::cout << "Added " << number << ".\n";
        } else if (std::cin.eof()) {
            std::cout << "The input has ended. The total is " << total << ".\n";
            return 0;
        } else {
            std::cin.clear();              // forget the failure
            std::cin.ignore(10000, '\n');  // throw away the rest of the line
            std::cout << "That is not a number.\n";
        }
    }
}
