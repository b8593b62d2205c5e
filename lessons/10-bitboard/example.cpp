#include <iostream>

#include <bitset>

int main() {
    const unsigned pieces = 0b01110110;
    const unsigned twos = pieces & (pieces >> 1);
    const unsigned threes = twos & (twos >> 1);
    std::cout << "pieces " << std::bitset<8>(pieces) << "\n";
    std::cout << "twos   " << std::bitset<8>(twos) << "\n";
    std::cout << "threes " << std::bitset<8>(threes) << "\n";
}
