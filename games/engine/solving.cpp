#include "games/engine/solving.hpp"

#include <sys/mman.h>

#include "games/engine/erased_solver.hpp"
#include "games/engine/visit.hpp"

namespace inarow {
namespace {

// The table is read at random, so with small pages nearly every read would miss the TLB too.
class HugePages final : public std::pmr::memory_resource {
    void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
        void* block = ::operator new(bytes, alignment_for(bytes));
#ifdef MADV_HUGEPAGE
        if (bytes >= huge_page) madvise(block, bytes, MADV_HUGEPAGE);
#endif
        return block;
    }
    void do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) override {
        ::operator delete(block, alignment_for(bytes));
    }
    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    static constexpr std::size_t huge_page = std::size_t{2} << 20U;
    static std::align_val_t alignment_for(std::size_t bytes) {
        return std::align_val_t{bytes >= huge_page ? huge_page : 64};
    }
};

}  // namespace

AnySolver::AnySolver(const Rules& rules, SolverOptions options) {
    static HugePages huge_pages;
    options.memory = &huge_pages;
    const int bits = bits_needed(rules.width, rules.height);
    if (bits <= 128 && rules == Rules{rules.width, rules.height, rules.connect}) {
        typed_ = make_tuned_solver(rules, options);
    } else {
        typed_ = visit_by_size(AnyGame(rules),
                               [&](const auto& game) { return erase_solver(game, options); });
    }
}

AnyPosition read_position(const AnyGame& game, std::string_view moves, CountFrom from) {
    if (bits_needed(game.columns(), game.rows()) > 128) return position_after(game, moves, from);
    return position_after(AnyGameUpTo<128>(game.rules()), moves, from).as<AnyGame::Bits>();
}

}  // namespace inarow
