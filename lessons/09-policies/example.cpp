#include <iostream>

struct English {
    static const char* hello() { return "Hello"; }
};

struct French {
    static const char* hello() { return "Bonjour"; }
};

template <typename Language>
void greet() {
    std::cout << Language::hello() << ", X!\n";
}

int main() {
    greet<English>();
    greet<French>();
}
