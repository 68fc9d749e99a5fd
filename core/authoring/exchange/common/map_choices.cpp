#include "core/authoring/exchange/common/map_choices.h"

#include "core/base/translate.h"
#include "core/files/json.h"

namespace gloam {

std::string_view keywordOf(MapUse use)
{
    constexpr std::array keywords{"solid", "art", "zone", "leave-out", "object"};
    return keywords.at(std::size_t(use));
}

std::string labelOf(MapUse use)
{
    constexpr std::array labels{TRANSLATABLE("MapUse", "solid"), TRANSLATABLE("MapUse", "art"),
                                TRANSLATABLE("MapUse", "zone"), TRANSLATABLE("MapUse", "left out"),
                                TRANSLATABLE("MapUse", "object")};
    return translate("MapUse", labels.at(std::size_t(use)));
}

bool MapPart::isCalled(const std::string& other) const
{
    return isSameKeyword(other, name()) || (!other.empty() && isSameKeyword(other, kind));
}

bool MapPart::isMixed() const
{
    return std::ranges::count(guessed, 0) < std::ssize(guessed) - 1;
}

std::string MapPart::guessText() const
{
    Strings uses;
    for (std::size_t use = 0; use < guessed.size(); ++use) {
        if (guessed.at(use) > 0)
            uses.append(isMixed() ? Message{"%1 (%2)"}.arg(labelOf(MapUse(use)), guessed.at(use))
                                  : labelOf(MapUse(use)));
    }
    return joined(uses, ", ");
}

void MapChoices::choose(const std::string& name, std::optional<MapUse> use)
{
    if (use)
        m_uses[lowercased(name)] = *use;
    else
        m_uses.remove(lowercased(name));
}

std::optional<MapUse> MapChoices::chosenAs(const std::string& name) const
{
    const MapUse* use = m_uses.find(lowercased(name));
    return use ? std::optional(*use) : std::nullopt;
}

std::optional<MapUse> MapChoices::chosenFor(const MapPart& part) const
{
    for (const std::string& name : {part.name(), part.kind, part.layer}) {
        if (const std::optional<MapUse> use = chosenAs(name))
            return use;
    }
    return {};
}

} // namespace gloam
