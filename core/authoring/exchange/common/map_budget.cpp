#include "core/authoring/exchange/common/map_budget.h"

#include "core/base/error.h"
#include "core/base/limits.h"

namespace gloam {

void MapBudget::spendOnObjects(std::ptrdiff_t count)
{
    m_objects += count;
    if (m_objects > limits::mapObjects && !m_isLifted)
        throw Error(tr("the map has more objects than the limit of %1").arg(limits::mapObjects));
}

void MapBudget::spendOnCells(std::int64_t count)
{
    m_cells += count;
    if (m_cells > limits::mapCells)
        throw Error(tr("the map's tile layers have more cells than the limit of %1").arg(limits::mapCells));
}

void MapBudget::spendOnPoints(std::ptrdiff_t count)
{
    constexpr int most = 8 * limits::segments; // many are left out, or merge
    m_points += count;
    if (m_points > most)
        throw Error(tr("the map's objects have more points than the limit of %1").arg(most));
}

void MapBudget::spendOnText(std::string_view text)
{
    m_letters += std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }); // each starts a letter
    if (m_letters > limits::mapPropertyLetters && !m_isLifted)
        throw Error(tr("the map's custom properties are longer than the limit of %1 characters")
                        .arg(limits::mapPropertyLetters));
}

void MapBudget::spendOn(const Property& property)
{
    constexpr int overhead = 64; // what even an empty one takes
    m_letters += overhead;
    spendOnText(property.name);
    spendOnText(property.json);
}

void MapBudget::spendOn(const List<Property>& properties)
{
    for (const Property& property : properties)
        spendOn(property);
}

} // namespace gloam
