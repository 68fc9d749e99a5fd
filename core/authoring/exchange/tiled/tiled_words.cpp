#include "core/authoring/exchange/tiled/tiled_words.h"

#include "core/authoring/qt/conversions.h"

namespace gloam {
namespace {

/// The words of a name, in lower case and in the singular. A word ends at whatever is no letter, and before a capital.
class NameWords {
public:
    explicit NameWords(std::string_view name)
    {
        const QString text = toQt(shortened(name, 200));
        for (qsizetype start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
            const auto beginsWord = [&] { return end > start && text[end].isUpper() && text[end - 1].isLower(); };
            end = start;
            while (end < text.size() && text[end].isLetter() && !beginsWord())
                ++end;
            const QString word = text.sliced(start, end - start).toLower();
            if (!word.isEmpty())
                m_words.append(' ' + fromQt(word.size() > 3 && word.endsWith('s') ? word.chopped(1) : word) + ' ');
        }
    }

    // A `list` has a space on each side of each word.

    bool hasAnyOf(std::string_view list) const { return countIn(list) > 0; }
    bool hasOnly(std::string_view list) const { return countIn(list) == m_words.size(); }

private:
    std::ptrdiff_t countIn(std::string_view list) const
    {
        return std::ranges::count_if(m_words, [&](const std::string& word) { return list.find(word) != list.npos; });
    }

    Strings m_words;
};

constexpr std::string_view blockingWords =
    " collision collide collider collidable colliding colision collisionlayer collisionmap solid blocking blocked"
    " blocker impassable unpassable unwalkable nonwalkable colisão colisõe colisao 碰撞 ";
/// These are as often a part of the name of something else, such as "wall torch".
constexpr std::string_view wallWords = " wall walllayer block obstacle barrier boundary boundarie parede 墙 墙壁 ";
constexpr std::string_view ornamentWords =
    " deco decor decoration decorative decal detail shadow shade torch torche lamp light sign switch switche clock"
    " painting banner background bg behind ";
constexpr std::string_view passingWords = " walkable passable ";
constexpr std::string_view negatedWords =
    " nonblocking noblock noncolliding noncollidable nocollide nocollision nonsolid ";
constexpr std::string_view negations = " no non not without ";

} // namespace

Marking markingOfName(std::string_view name)
{
    const NameWords words(name);
    const bool isNegated = words.hasAnyOf(negations);
    if (words.hasAnyOf(negatedWords))
        return Marking::Passable;
    if (words.hasAnyOf(passingWords))
        return isNegated ? Marking::Solid : Marking::Passable;
    if (words.hasAnyOf(blockingWords) || (words.hasAnyOf(wallWords) && !words.hasAnyOf(ornamentWords)))
        return isNegated ? Marking::Passable : Marking::Solid;
    return Marking::None;
}

Marking markingOfProperties(const List<Property>& properties)
{
    static const Strings yes{"true", "1", "\"true\"", "\"1\"", "\"yes\"", "\"\""};
    static const Strings no{"false", "0", "\"false\"", "\"0\"", "\"no\""};
    static const std::string flagWords = std::string(blockingWords) + std::string(wallWords) +
                                         std::string(passingWords) + std::string(negatedWords) +
                                         std::string(negations) + " is has can ge tile movement ";
    Marking marking = Marking::None;
    for (const Property& property : properties) {
        const std::string value = lowercased(shortened(property.json, 8));
        if ((!yes.contains(value) && !no.contains(value)) || !NameWords(property.name).hasOnly(flagWords))
            continue;
        if (const Marking named = markingOfName(property.name); named != Marking::None)
            marking = (named == Marking::Solid) == yes.contains(value) ? Marking::Solid : Marking::Passable;
    }
    return marking;
}

bool namesTrigger(std::string_view name)
{
    return NameWords(name).hasAnyOf(" event trigger zone area region portal teleport teleporter warp transition"
                                    " interact interaction interactable sensor checkpoint exit ");
}

bool namesMarker(std::string_view name)
{
    return startWordIn(name) != StartWord::None ||
           NameWords(name).hasAnyOf(" spawn spawner enemy enemie monster mob npc item pickup coin camera waypoint"
                                    " patrol marker ");
}

bool namesOverhead(std::string_view name)
{
    return NameWords(name).hasAnyOf(" above overhead roof rooftop canopy treetop ");
}

StartWord startWordIn(std::string_view name)
{
    const NameWords words(name);
    if (!words.hasOnly(" player hero playerstart playerspawn spawn spawnpoint start startpoint starting point position"
                       " pos location default initial main the one "))
        return StartWord::None;
    if (words.hasAnyOf(" player hero playerstart playerspawn "))
        return StartWord::Player;
    return words.hasAnyOf(" spawn spawnpoint start startpoint starting ") ? StartWord::Spawn : StartWord::None;
}

} // namespace gloam
