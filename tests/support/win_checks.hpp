// Correct win checks in the styles that people write, and a way to compile many of them at once.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "games/host/compiler.hpp"

namespace inarow::test {

inline const std::map<std::string, std::string> correct_checks{
    {"scan", R"(
bool has_won(const Grid& g, Piece p) {
    const int R = g.rows(), C = g.columns(), k = g.connect();
    auto line = [&](int r, int c, int dr, int dc) {
        for (int i = 0; i < k; ++i)
            if (g.at(r + i * dr, c + i * dc) != p) return false;
        return true;
    };
    for (int r = 0; r < R; ++r) for (int c = 0; c <= C - k; ++c) if (line(r, c, 0, 1)) return true;
    for (int r = 0; r <= R - k; ++r) for (int c = 0; c < C; ++c) if (line(r, c, 1, 0)) return true;
    for (int r = 0; r <= R - k; ++r) for (int c = 0; c + k <= C; ++c) if (line(r, c, 1, 1)) return true;
    for (int r = k - 1; r < R; ++r) for (int c = 0; c < C - k + 1; ++c) if (line(r, c, -1, 1)) return true;
    return false;
})"},
    {"outward", R"(
bool has_won(const Grid& g, Piece p, Cell last) {
    const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int d = 0; d < 4; ++d) {
        int n = 1;
        for (int s = -1; s <= 1; s += 2) {
            int r = last.row + s * steps[d][0], c = last.column + s * steps[d][1];
            for (; r >= 0 && r < g.rows() && c >= 0 && c < g.columns(); r += s * steps[d][0], c += s * steps[d][1]) {
                if (g.at(r, c) != p) break;
                ++n;
            }
        }
        if (n >= g.connect()) return true;
    }
    return false;
})"},
    {"counter", R"(
bool has_won(const Grid& g, Piece p) {
    int n = 0;
    auto track = [&](int r, int c, int dr, int dc) {
        n = 0; // afresh
        for (; g.contains(r, c); r += dr, c += dc) {
            if (g.at(r, c) == p) ++n; else n = 0;
            if (n == g.connect()) return true;
        }
        return false;
    };
    for (int r = 0; r < g.rows(); ++r) if (track(r, 0, 0, 1)) return true;
    for (int c = 0; c < g.columns(); ++c) if (track(0, c, 1, 0)) return true;
    for (int r = 0; r < g.rows(); ++r) if (track(r, 0, 1, 1) || track(r, 0, -1, 1)) return true;
    for (int c = 1; c < g.columns(); ++c) if (track(0, c, 1, 1) || track(g.rows() - 1, c, -1, 1)) return true;
    return false;
})"},
    {"bitboard", R"(
bool has_won(const Grid& g, Piece p) {
    const int H = g.rows() + 1;
    unsigned long long bits = 0;
    for (int c = 0; c < g.columns(); ++c)
        for (int r = 0; r < g.rows(); ++r)
            if (g.at(r, c) == p) bits |= 1ULL << (c * H + g.rows() - 1 - r);
    const int shifts[] = {1, H, H + 1, H - 1};
    for (int shift : shifts) {
        unsigned long long run = bits;
        for (int i = 1; i < g.connect(); ++i) run &= run >> shift;
        if (run != 0) return true;
    }
    return false;
})"},
    {"recursive", R"(
bool walk(const Grid& g, Piece p, int r, int c, int dr, int dc, int n) {
    if (n == g.connect()) return true;
    if (!g.contains(r, c)) return false;
    if (g.at(r, c) != p) return false;
    return walk(g, p, r + dr, c + dc, dr, dc, n + 1);
}
bool has_won(const Grid& g, Piece p) {
    for (int r = 0; r < g.rows(); ++r)
        for (int c = 0; c < g.columns(); ++c)
            for (auto d : inarow::line_directions)
                if (walk(g, p, r, c, d.rows, d.columns, 0)) return true;
    return false;
})"},
    {"windows", R"(
bool has_won(const Grid& g, Piece p, Cell last) {
    for (auto d : inarow::line_directions)
        for (int back = 0; back < g.connect(); ++back) {
            int n = 0;
            for (int i = 0; i < g.connect(); ++i) {
                const int r = last.row + (i - back) * d.rows, c = last.column + (i - back) * d.columns;
                if (g.contains(r, c) && g.at(r, c) == p) ++n;
            }
            if (n == g.connect()) return true;
        }
    return false;
})"},
    {"owner", R"(
Piece winner(const Grid& g) {
    for (int r = 0; r < g.rows(); ++r)
        for (int c = 0; c < g.columns(); ++c) {
            if (g.at(r, c) == Piece::none) continue;
            for (auto d : inarow::line_directions) {
                int n = 1;
                while (g.contains(r + n * d.rows, c + n * d.columns) && g.at(r + n * d.rows, c + n * d.columns) == g.at(r, c)) ++n;
                if (n >= g.connect()) return g.at(r, c);
            }
        }
    return Piece::none;
}
bool has_won(const Grid& g, Piece p) { return winner(g) == p; })"},
    {"lengths", R"(
bool has_won(const Grid& g, Piece p) {
    for (auto d : inarow::line_directions) {
        char run[11][11] = {};
        for (int c = 1; c <= g.columns(); ++c)
            for (int r = 1; r <= g.rows(); ++r) {
                if (g.at(r - 1, c - 1) != p) continue;
                run[r][c] = run[r - d.rows][c - d.columns] + 1;
                if (run[r][c] >= g.connect()) return true;
            }
    }
    return false;
})"},
};

inline const std::string check_preamble =
    "#include <inarow/grid.hpp>\nusing inarow::Cell; using inarow::Grid; using inarow::Piece;\n";

// One source in which `checks[n]` is `ask(n, grid, piece, last)`.
inline host::Source many_checks(const std::vector<std::string>& checks) {
    std::string text = check_preamble + R"(
bool call(bool (*f)(const Grid&, Piece), const Grid& g, Piece p, Cell) { return f(g, p); }
bool call(bool (*f)(const Grid&, Piece, Cell), const Grid& g, Piece p, Cell c) { return f(g, p, c); }
)";
    std::string cases;
    for (std::size_t n = 0; n < checks.size(); ++n) {
        const std::string number = std::to_string(n);
        text += "namespace n" + number + " {" + checks[n] + "\n}\n";
        cases += "case " + number + ": return call(n" + number + "::has_won, g, p, c);\n";
    }
    text += "bool ask(int n, const Grid& g, Piece p, Cell c) { switch (n) {\n" + cases +
            "} return false; }";
    return {"checks.cpp", text};
}

inline const std::string many_checks_adapter = R"(#include <inarow_guest/call.hpp>
extern "C" void inarow_answer(inarow::guest::Call& call) {
    call.numbers[0] = ask(call.function, call.grid, call.piece, call.cell);
})";

}  // namespace inarow::test
