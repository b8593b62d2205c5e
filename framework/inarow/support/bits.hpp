/// @file
/// Sets of cells as bits: one word, two words or an array, behind the same operators.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <inarow/support/cpu.hpp>
#include <inarow/support/random.hpp>

namespace inarow {

using Word = std::uint64_t;
__extension__ using DoubleWord = unsigned __int128;

inline constexpr int word_bits = 64;

/// An unsigned number of `Count` words, lowest first, with the bitwise operators.
template <std::size_t Count>
struct Words {
    std::array<Word, Count> words{};

    constexpr Words operator~() const {
        return each([&](std::size_t i) { return ~words[i]; });
    }
    constexpr Words operator&(const Words& other) const {
        return each([&](std::size_t i) { return words[i] & other.words[i]; });
    }
    constexpr Words operator|(const Words& other) const {
        return each([&](std::size_t i) { return words[i] | other.words[i]; });
    }
    constexpr Words operator^(const Words& other) const {
        return each([&](std::size_t i) { return words[i] ^ other.words[i]; });
    }
    constexpr Words& operator&=(const Words& other) { return *this = *this & other; }
    constexpr Words& operator|=(const Words& other) { return *this = *this | other; }
    constexpr Words& operator^=(const Words& other) { return *this = *this ^ other; }

    // Most shifts are short. Every index is then a constant, and the words stay in registers.
    // The carry is shifted in two steps because a shift by 64 is undefined.
    constexpr Words operator>>(int count) const {
        const Words from = count < word_bits ? *this : moved_down(*this, count / word_bits);
        count &= word_bits - 1;
        return each([&](std::size_t i) {
            return from.words[i] >> count | from.word(i + 1) << 1 << (word_bits - 1 - count);
        });
    }
    constexpr Words operator<<(int count) const {
        const Words from = count < word_bits ? *this : moved_down(*this, -(count / word_bits));
        count &= word_bits - 1;
        return each([&](std::size_t i) {
            return from.words[i] << count | from.word(i - 1) >> 1 >> (word_bits - 1 - count);
        });
    }

    constexpr explicit operator bool() const {
        Word all = 0;
        for (const Word word : words) all |= word;
        return all != 0;
    }
    constexpr bool operator==(const Words& other) const { return !(*this ^ other); }

    /// The number whose word `i` is `word_at(i)`.
    template <std::invocable<std::size_t> WordAt>
    static constexpr Words each(WordAt word_at) {
        Words result;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < Count; ++i) result.words[i] = word_at(i);
        return result;
    }

private:
    constexpr Word word(std::size_t i) const {
        return i < Count ? words[i] : 0;
    }

    static constexpr Words moved_down(Words from, int by) {
        return each([&](std::size_t i) { return from.word(i + static_cast<std::size_t>(by)); });
    }
};

/// How many words a set of bits has.
template <std::regular Bits>
inline constexpr std::size_t word_count = sizeof(Bits) / sizeof(Word);

/// One of the types that BitsFor chooses from.
template <typename Bits>
concept BitSet = std::same_as<Bits, Word> || std::same_as<Bits, DoubleWord> ||
    std::same_as<Bits, Words<word_count<Bits>>>;

/// The smallest type with at least `Count` bits.
template <int Count>
using BitsFor = std::conditional_t<
    Count <= word_bits, Word,
    std::conditional_t<Count <= 2 * word_bits, DoubleWord,
                       Words<static_cast<std::size_t>((Count + word_bits - 1) / word_bits)>>>;

/// Word `i` of a set, lowest first; zero past its end.
template <BitSet Bits>
constexpr Word word_of(const Bits& bits, std::size_t i) {
    if (i >= word_count<Bits>) return 0;
    if constexpr (std::is_class_v<Bits>) {
        return bits.words[i];
    } else {
        return static_cast<Word>(bits >> (i * word_bits));
    }
}

/// The set whose word `i` is `word_at(i)`, which is called from the lowest word up.
template <BitSet Bits, std::invocable<std::size_t> WordAt>
constexpr Bits from_words(WordAt word_at) {
    if constexpr (std::is_class_v<Bits>) {
        return Bits::each(word_at);
    } else {
        Bits bits = word_at(0);
        if constexpr (word_count<Bits> == 2) bits |= Bits{word_at(1)} << word_bits;
        return bits;
    }
}

/// The same set in another type, which must be large enough for it.
template <BitSet To, BitSet From>
constexpr To resize(const From& bits) {
    return from_words<To>([&](std::size_t i) { return word_of(bits, i); });
}

/// The set that holds only `index`.
template <BitSet Bits>
constexpr Bits bit(int index) {
    if constexpr (std::is_class_v<Bits>) {
        const auto at = static_cast<std::size_t>(index);
        return Bits::each([&](std::size_t i) { return Word{i == at / 64} << (at % 64); });
    } else {
        return Bits{1} << index;
    }
}

/// Whether the set holds `index`.
template <BitSet Bits>
constexpr bool has_bit(const Bits& bits, int index) {
    const auto at = static_cast<std::size_t>(index);
    return ((word_of(bits, word_count<Bits> == 1 ? 0 : at / 64) >> (at % 64)) & 1U) != 0;
}

/// Whether the set holds anything.
template <BitSet Bits>
constexpr bool any(const Bits& bits) {
    return static_cast<bool>(bits);
}

/// How many bits are set.
template <BitSet Bits>
constexpr int count_bits(const Bits& bits) {
    int count = 0;
    for (std::size_t i = 0; i < word_count<Bits>; ++i) count += std::popcount(word_of(bits, i));
    return count;
}

/// The lowest index in a set that is not empty.
template <BitSet Bits>
constexpr int lowest_bit(const Bits& bits) {
    std::size_t i = 0;
    while (i + 1 < word_count<Bits> && word_of(bits, i) == 0) ++i;
    return static_cast<int>(i) * word_bits + std::countr_zero(word_of(bits, i));
}

/// Calls `visit(index)` for each set bit, lowest first.
template <BitSet Bits, std::invocable<int> Visit>
constexpr void for_each_bit(const Bits& bits, Visit visit) {
#pragma GCC unroll 1  // one copy of `visit`, however many words
    for (std::size_t i = 0; i < word_count<Bits>; ++i) {
        for (Word word = word_of(bits, i); word != 0; word &= word - 1) {
            visit(static_cast<int>(i) * word_bits + std::countr_zero(word));
        }
    }
}

/// Keeps only the set bit that has `rank` set bits below it.
template <BitSet Bits, Isa Level>
Bits nth_bit(const Bits& bits, int rank, IsaTag<Level> /*isa*/) {
    auto left = static_cast<unsigned>(rank);  // wraps round to a huge number once the bit is passed
    return from_words<Bits>([&](std::size_t i) {
        Word word = word_of(bits, i);
        const unsigned here = left;
        const bool within = word_count<Bits> == 1 || here < word_bits;
        left -= static_cast<unsigned>(std::popcount(word));
        if constexpr (Level >= Isa::avx2) {
            // Assembly, since the intrinsic can only be named in a function with its own target.
            __asm__("pdep %2, %1, %0" : "=r"(word) : "r"(Word{within} << (here % 64)), "r"(word));
            return word;
        } else {
            if (!within) return Word{0};
            for (unsigned skipped = 0; skipped < here; ++skipped) word &= word - 1;
            return word & (0 - word);
        }
    });
}

/// Mixes a set into a running hash.
template <BitSet Bits>
constexpr Word hash_bits(const Bits& bits, Word hash = 0) {
    for (std::size_t i = 0; i < word_count<Bits>; ++i) hash = scramble(hash + word_of(bits, i));
    return hash;
}

}  // namespace inarow
