#include <iostream>

int sum_to(int number) {
    std::cout << "sum_to(" << number << ")\n";
    if (number == 0) return 0;  // the base case
    return number + sum_to(number - 1);
}

int main() {
    const int sum = sum_to(3);
    std::cout << "The sum is " << sum << ".\n";
}
