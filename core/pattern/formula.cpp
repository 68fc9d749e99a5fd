#include "core/pattern/formula.h"

#include "core/base/angles.h"

namespace gloam::script {
namespace {

/// By squares and square roots, which unlike std::pow round alike everywhere.
double power(double base, double exponent)
{
    if (std::isnan(exponent))
        return exponent;
    double result = 1;
    double whole = 0;
    double fraction = std::modf(std::min(std::abs(exponent), 0x1p62), &whole);
    double square = base;
    for (auto bits = std::uint64_t(whole); bits != 0; bits /= 2, square *= square) {
        if (bits % 2 == 1)
            result *= square;
    }
    double root = base;
    for (int digit = 0; digit < 64 && fraction != 0; ++digit) {
        root = std::sqrt(root);
        fraction = std::modf(2 * fraction, &whole);
        if (whole != 0)
            result *= root;
    }
    return exponent < 0 ? 1 / result : result;
}

/// The error for a number that is not finite comes when the whole formula has been worked out.
Vec2 checkedHeading(double degrees)
{
    return std::isfinite(degrees) ? heading(degrees) : Vec2{degrees, degrees};
}

using In = const double*;

constexpr auto functionTable = std::to_array<Function>({
    {"+", 2, [](In a) { return a[0] + a[1]; }},
    {"-", 2, [](In a) { return a[0] - a[1]; }},
    {"*", 2, [](In a) { return a[0] * a[1]; }},
    {"/", 2, [](In a) { return a[0] / a[1]; }},
    {"%", 2, [](In a) { return std::fmod(a[0], a[1]); }},
    {"^", 2, [](In a) { return power(a[0], a[1]); }},
    {"<", 2, [](In a) { return double(a[0] < a[1]); }},
    {"<=", 2, [](In a) { return double(a[0] <= a[1]); }},
    {">", 2, [](In a) { return double(a[0] > a[1]); }},
    {">=", 2, [](In a) { return double(a[0] >= a[1]); }},
    {"==", 2, [](In a) { return double(a[0] == a[1]); }},
    {"!=", 2, [](In a) { return double(a[0] != a[1]); }},
    {"&&", 2, [](In a) { return double(a[0] != 0 && a[1] != 0); }},
    {"||", 2, [](In a) { return double(a[0] != 0 || a[1] != 0); }},
    {"abs", 1, [](In a) { return std::abs(a[0]); }},
    {"sign", 1, [](In a) { return double(int(a[0] > 0) - int(a[0] < 0)); }},
    {"floor", 1, [](In a) { return std::floor(a[0]); }},
    {"ceil", 1, [](In a) { return std::ceil(a[0]); }},
    {"round", 1, [](In a) { return std::round(a[0]); }},
    {"trunc", 1, [](In a) { return std::trunc(a[0]); }},
    {"sqrt", 1, [](In a) { return std::sqrt(a[0]); }},
    {"pow", 2, [](In a) { return power(a[0], a[1]); }},
    {"sin", 1, [](In a) { return checkedHeading(a[0]).y; }},
    {"cos", 1, [](In a) { return checkedHeading(a[0]).x; }},
    {"tan", 1, [](In a) { return checkedHeading(a[0]).y / checkedHeading(a[0]).x; }},
    {"atan2", 2, [](In a) { return angleOf({a[1], a[0]}); }},
    {"min", 2, [](In a) { return std::min(a[0], a[1]); }},
    {"max", 2, [](In a) { return std::max(a[0], a[1]); }},
    {"clamp", 3, [](In a) { return std::min(std::max(a[0], a[1]), a[2]); }},
    {"lerp", 3, [](In a) { return a[0] + (a[1] - a[0]) * a[2]; }},
    {"if", 3, [](In a) { return a[0] != 0 ? a[1] : a[2]; }},
});

} // namespace

std::span<const Function> allFunctions()
{
    return functionTable;
}

const Function* findFunction(std::string_view name)
{
    const auto found =
        std::ranges::find_if(functionTable, [&](const Function& function) { return name == function.name; });
    return found == functionTable.end() ? nullptr : &*found;
}

} // namespace gloam::script
