// Random numbers and hashes that are the same on every machine, unlike the standard distributions.
#pragma once

#include <cstdint>

namespace gloam {

/// Scrambles the bits of `value`, one to one. The constants are SplitMix64's.
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// A stream of random numbers whose whole state is one word, so it is free to snapshot and hash.
class Random {
public:
    /// Each `stream` of a seed is independent of the others.
    constexpr explicit Random(std::uint64_t seed = 1, std::uint64_t stream = 0)
        : m_state(scramble(seed) ^ scramble(~stream))
    {
    }

    constexpr std::uint64_t bits() { return scramble(m_state += 0x9e3779b97f4a7c15); }
    /// From 0 to below 1.
    constexpr double unit() { return double(bits() >> 11) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    /// From 0 to `count` - 1.
    constexpr int below(int count) { return int(unit() * count); }
    constexpr std::uint64_t state() const { return m_state; }
    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t m_state;
};

} // namespace gloam
