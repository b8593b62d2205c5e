#include <iostream>

// Two players take turns to remove 1, 2 or 3 sticks. Whoever takes the last one wins.

int nodes = 0;

// 1 if the player to move can force a win, and -1 if not.
int score(int sticks) {
    ++nodes;
    if (sticks == 0) return -1;  // the other player took the last one
    int best = -1;
    for (int take = 1; take <= 3 && take <= sticks; ++take) {
        const int mine = -score(sticks - take);
        if (mine > best) best = mine;
    }
    return best;
}

// The same, but it stops looking once nothing could change its mind.
int quick_score(int sticks) {
    ++nodes;
    for (int take = 1; take <= 3 && take <= sticks; ++take) {
        if (-quick_score(sticks - take) == 1) return 1;
    }
    return -1;
}

int main() {
    for (int sticks = 19; sticks <= 21; ++sticks) {
        nodes = 0;
        const int slow = score(sticks);
        std::cout << sticks << " sticks: " << slow << " in " << nodes << " nodes, ";
        nodes = 0;
        const int quick = quick_score(sticks);
        std::cout << "or " << quick << " in " << nodes << '\n';
    }
}
