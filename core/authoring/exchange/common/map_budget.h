// Counts what a map asks for as it is read, since a few bytes of a file can stand for a great deal.
#pragma once

#include "core/base/translate.h"
#include "core/files/properties.h"

#include <cstdint>

namespace gloam {

/// Each of the calls that spend throws an Error that names the limit, once the total is past it.
class MapBudget {
    GLOAM_TRANSLATION_CONTEXT(Maps)

public:
    /// For a map that Gloam exported, which holds no more than a level may.
    void lift() { m_isLifted = true; }

    /// A layer counts as one too.
    void spendOnObjects(std::ptrdiff_t count);
    void spendOnCells(std::int64_t count);
    void spendOnPoints(std::ptrdiff_t count);
    void spendOnText(std::string_view text);
    void spendOn(const Property& property);
    void spendOn(const List<Property>& properties);

private:
    bool m_isLifted = false;
    std::ptrdiff_t m_objects = 0;
    std::int64_t m_cells = 0;
    std::int64_t m_points = 0;
    std::int64_t m_letters = 0;
};

} // namespace gloam
