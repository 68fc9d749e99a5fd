#include "core/base/angles.h"

#include <array>
#include <bit>
#include <numbers>

namespace gloam {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The coefficients of a series in x², lowest power first.
template <std::size_t Terms> constexpr std::array<double, Terms> alternatingSeries(double (*divisor)(int))
{
    std::array<double, Terms> series{};
    for (std::size_t k = 0; k < Terms; ++k)
        series[k] = (k % 2 == 0 ? 1 : -1) / divisor(int(k));
    return series;
}

constexpr double factorial(int n)
{
    return n < 2 ? 1 : n * factorial(n - 1);
}

// Enough terms for an error below 1e-15 on the ranges that the callers reduce to.
constexpr auto sineSeries = alternatingSeries<8>([](int k) { return factorial(2 * k + 1); });
constexpr auto cosineSeries = alternatingSeries<9>([](int k) { return factorial(2 * k); });
constexpr auto arctangentSeries = alternatingSeries<12>([](int k) { return 2.0 * k + 1; });

template <std::size_t Exponent> double raised(double x)
{
    if constexpr (Exponent == 1)
        return x;
    else
        return raised<Exponent / 2>(x * x);
}

/// Sums the terms from `First` on by halves, which a processor works out side by side.
template <std::size_t Terms, std::size_t First = 0, std::size_t Count = Terms>
inline double sumSeries(const std::array<double, Terms>& series, double x)
{
    if constexpr (Count == 1) {
        return series[First];
    } else {
        constexpr std::size_t half = std::bit_floor(Count - 1);
        return sumSeries<Terms, First, half>(series, x) +
               sumSeries<Terms, First + half, Count - half>(series, x) * raised<2 * half>(x);
    }
}

/// The angle of (run, rise), for 0 <= rise <= run, measured from the nearest of 0, 22.5 and 45 degrees.
double firstOctantAngle(double run, double rise)
{
    static constexpr std::array<double, 3> slopes{0, std::numbers::sqrt2 - 1, 1};
    const int nearest = int(rise > 0.2 * run) + int(rise > 0.67 * run);
    const double rest = (rise - slopes[nearest] * run) / (run + slopes[nearest] * rise);
    return 22.5 * nearest + rest * (1 / radiansPerDegree) * sumSeries(arctangentSeries, rest);
}

} // namespace

double wrapDegrees(double degrees)
{
    if (degrees >= 0 && degrees < 360)
        return degrees;
    const double rest = std::abs(degrees) < 360 ? degrees : std::fmod(degrees, 360); // exact, so the same everywhere
    const double wrapped = rest < 0 ? rest + 360 : rest;
    return wrapped < 360 ? wrapped : 0;
}

Vec2 heading(double degrees)
{
    const double wrapped = wrapDegrees(degrees);
    const int quarter = int(wrapped + 45) / 90;
    const double x = (wrapped - 90 * quarter) * radiansPerDegree;
    const Vec2 unit{sumSeries(cosineSeries, x), x * sumSeries(sineSeries, x)};
    // The quarter cannot be predicted, so it takes no branch.
    const std::array parts{unit.x, -unit.y, -unit.x, unit.y};
    return {parts[quarter & 3], parts[(quarter + 3) & 3]};
}

double angleOf(Vec2 vector)
{
    const double across = std::abs(vector.x);
    const double down = std::abs(vector.y);
    if (across == 0 && down == 0)
        return 0;
    const double octant = firstOctantAngle(std::max(across, down), std::min(across, down));
    const double acute = down <= across ? octant : 90 - octant;
    const double unsignedAngle = vector.x < 0 ? 180 - acute : acute;
    return vector.y < 0 ? -unsignedAngle : unsignedAngle;
}

Vec2 rotated(Vec2 vector, double degrees)
{
    const Vec2 turn = heading(degrees);
    return vector * turn.x + perpendicular(vector) * turn.y;
}

} // namespace gloam
