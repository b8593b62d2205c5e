#include <iostream>
#include <random>

// One player really is better: it wins 55 games in 100. How often does a match show that?
int main() {
    std::mt19937 dice(1);
    for (const int games : {10, 40, 100, 400, 1000}) {
        int ahead = 0;
        for (int match = 0; match < 1000; ++match) {
            int wins = 0;
            for (int game = 0; game < games; ++game) {
                if (dice() % 100 < 55) ++wins;
            }
            if (2 * wins > games) ++ahead;
        }
        std::cout << games << " games: the better player wins " << ahead << " of 1000 matches\n";
    }
}
