/// @file
/// Transposition tables that threads share, and in which no false hit is possible.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <memory_resource>

#include <inarow/solver/score.hpp>
#include <inarow/support/bits.hpp>

namespace inarow::solving {

/// Zeroed buckets from a memory resource.
template <std::default_initializable Bucket>
class Buckets {
public:
    explicit Buckets(std::pmr::memory_resource* memory) : memory_(memory) {}
    ~Buckets() { release(); }
    Buckets(const Buckets&) = delete;
    Buckets& operator=(const Buckets&) = delete;

    /// Frees the old buckets first, so that both are never held at once.
    void reset(std::size_t count) {
        release();
        buckets_ = static_cast<Bucket*>(memory_->allocate(count * sizeof(Bucket), cache_line));
        count_ = count;
        std::uninitialized_value_construct_n(buckets_, count);
    }

    /// The bucket for a hash. Each bucket has one unbroken range of hashes.
    Bucket& operator[](Word hash) const {
        return buckets_[static_cast<std::size_t>(DoubleWord{hash} * count_ >> word_bits)];
    }

private:
    static constexpr std::size_t cache_line = 64;

    void release() {
        if (count_ != 0) memory_->deallocate(buckets_, count_ * sizeof(Bucket), cache_line);
        count_ = 0;
    }

    std::pmr::memory_resource* memory_;
    Bucket* buckets_ = nullptr;
    std::size_t count_ = 0;
};

/// Both bounds and the work that they took, packed so that all zeros means "nothing known".
template <int ScoreBits>
struct Packing {
    static constexpr int bits = 2 * ScoreBits + 5;
    static constexpr int limit = 1 << (ScoreBits - 1);
    static constexpr Word field = (Word{1} << ScoreBits) - 1;

    static constexpr Bounds bounds(Word data) {
        return {static_cast<int>(data & field) - limit,
                limit - static_cast<int>(data >> ScoreBits & field)};
    }
    static constexpr Word work(Word data) { return data >> 2 * ScoreBits & 31U; }

    /// `old` and one more bound: a lower one if `is_lower`.
    static constexpr Word merge(Word old, int score, bool is_lower, Word nodes) {
        const int shift = is_lower ? 0 : ScoreBits;
        const auto bound = static_cast<Word>(is_lower ? limit + score : limit - score);
        const Word other = old & field << (ScoreBits - shift);
        const Word effort =
            std::max<Word>(work(old), std::min<Word>(static_cast<Word>(std::bit_width(nodes)), 31));
        return other | std::max(bound, old >> shift & field) << shift | effort << 2 * ScoreBits;
    }
};

/// For keys of one word. An entry is one word too: the key's low 47 bits, then the data.
///
/// The other bits are implied. The hash multiplies by an odd number modulo 2^key_bits, which loses
/// nothing, and keys that agree in their low 47 bits get hashes at least 2^47 apart. With enough
/// buckets, no bucket's range is that long.
class WordTable {
public:
    using Key = Word;

    WordTable(int key_bits, std::pmr::memory_resource* memory)
        : multiplier_(golden_multiplier(key_bits)),
          least_buckets_(std::size_t{1} << std::max(key_bits - tag_bits, 0)),
          buckets_(memory) {}

    /// Empties the table and gives it this size, or the least that its keys need: 2 MB at most.
    void reset(std::size_t bytes) {
        buckets_.reset(std::max(bytes / sizeof(Bucket), least_buckets_));
    }

    Word hash(Key key) const { return key * multiplier_; }

    Bounds find(Key key) const {
        const Bucket& bucket = buckets_[hash(key)];
        // Racing threads can put one key in both entries. Either is true, but a mixture is not.
        return Data::bounds(
            std::max(if_holds(load(bucket[0]), key), if_holds(load(bucket[1]), key)));
    }

    void store(Key key, int score, bool is_lower, Word nodes) {
        Bucket& bucket = buckets_[hash(key)];
        const Word first = load(bucket[0]);
        const Word second = load(bucket[1]);
        const bool cheaper = Data::work(second) < Data::work(first);
        const bool use_second = !holds(first, key) && (holds(second, key) || cheaper);
        const Word old = if_holds(use_second ? second : first, key);
        bucket[use_second].store(key << Data::bits | Data::merge(old, score, is_lower, nodes),
                                 std::memory_order_relaxed);
    }

private:
    using Data = Packing<6>;
    using Bucket = std::array<std::atomic<Word>, 2>;
    static constexpr int tag_bits = word_bits - Data::bits;

    static constexpr Word golden_multiplier(int key_bits) {
        return (Word{0x9e3779b97f4a7c15} >> (word_bits - key_bits) | 1U) << (word_bits - key_bits);
    }
    static Word load(const std::atomic<Word>& entry) {
        return entry.load(std::memory_order_relaxed);
    }
    static bool holds(Word entry, Key key) {
        return (entry ^ key << Data::bits) >> Data::bits == 0;
    }
    static Word if_holds(Word entry, Key key) { return entry & (0 - Word{holds(entry, key)}); }

    Word multiplier_;
    std::size_t least_buckets_;
    Buckets<Bucket> buckets_;
};

/// For keys of several words, which are stored whole. A version number guards each entry: it is
/// odd during a write, and a reader that sees it change takes the entry for a miss.
template <std::size_t KeyWords>
class WideTable {
public:
    using Key = std::array<Word, KeyWords>;

    WideTable(int /*key_bits*/, std::pmr::memory_resource* memory) : buckets_(memory) {}

    void reset(std::size_t bytes) {
        buckets_.reset(std::max<std::size_t>(bytes / sizeof(Bucket), 1));
    }

    static Word hash(const Key& key) {
        Word mixed = 0;
        for (const Word word : key) mixed = (std::rotl(mixed, 29) ^ word) * 0x9e3779b97f4a7c15U;
        return scramble(mixed);
    }

    Bounds find(const Key& key) const {
        for (const Entry& entry : buckets_[hash(key)]) {
            const Word header = entry.header.load(std::memory_order_acquire);
            if (holds(entry, key) && (header & writing) == 0 &&
                header == entry.header.load(std::memory_order_relaxed)) {
                return Data::bounds(header);
            }
        }
        return Data::bounds(0);
    }

    void store(const Key& key, int score, bool is_lower, Word nodes) {
        Bucket& bucket = buckets_[hash(key)];
        const bool cheaper = Data::work(bucket[1].header) < Data::work(bucket[0].header);
        Entry& entry = bucket[!holds(bucket[0], key) && (holds(bucket[1], key) || cheaper)];
        Word header = entry.header.load(std::memory_order_relaxed);
        // If another thread is writing here, this result is simply not kept.
        if ((header & writing) != 0 ||
            !entry.header.compare_exchange_strong(header, header + writing))
            return;
        const Word old = holds(entry, key) ? header : 0;
        for (std::size_t i = 0; i < KeyWords; ++i)
            entry.key[i].store(key[i], std::memory_order_release);
        const Word version = (header + 2 * writing) & (0 - writing);
        entry.header.store(version | Data::merge(old, score, is_lower, nodes),
                           std::memory_order_release);
    }

private:
    using Data = Packing<10>;
    static constexpr Word writing = Word{1} << Data::bits;  // the lowest bit of the version

    struct Entry {
        std::atomic<Word> header;
        std::array<std::atomic<Word>, KeyWords> key;
    };
    using Bucket = std::array<Entry, 2>;

    static bool holds(const Entry& entry, const Key& key) {
        for (std::size_t i = 0; i < KeyWords; ++i) {
            if (entry.key[i].load(std::memory_order_acquire) != key[i]) return false;
        }
        return true;
    }

    Buckets<Bucket> buckets_;
};

}  // namespace inarow::solving
