// Folds values into one word, the same on every machine.
#pragma once

#include "core/base/random.h"
#include "core/base/vec2.h"

#include <bit>
#include <functional>
#include <optional>
#include <string_view>

namespace gloam {

class Hasher {
public:
    template <class... Values> Hasher& add(const Values&... values)
    {
        (fold(values), ...);
        return *this;
    }
    std::uint64_t result() const { return m_state; }

private:
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void fold(T value)
    {
        m_state = scramble((m_state + 0x9e3779b97f4a7c15) ^ std::uint64_t(value));
    }
    void fold(double number) { fold(std::bit_cast<std::uint64_t>(number + 0.0)); } // the sum turns -0 into 0
    void fold(Vec2 point) { add(point.x, point.y); }
    void fold(std::string_view bytes)
    {
        foldEach(bytes, [](char byte) { return std::uint8_t(byte); });
    }
    template <class T> void fold(const List<T>& list) { foldEach(list, std::identity()); }
    template <class T> void fold(const std::optional<T>& value) { add(value.has_value(), value.value_or(T{})); }

    template <class Range, class Project> void foldEach(const Range& range, Project project)
    {
        fold(range.size());
        for (const auto& item : range)
            fold(project(item));
    }

    std::uint64_t m_state = 0;
};

} // namespace gloam
