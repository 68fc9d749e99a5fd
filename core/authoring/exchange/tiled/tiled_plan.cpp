#include "core/authoring/exchange/tiled/tiled_plan.h"

#include "core/authoring/exchange/tiled/tiled_areas.h"
#include "core/files/field_json.h"
#include "core/level/objects.h"

#include <set>

namespace gloam {
namespace {

bool showsItself(const TiledObject& object)
{
    return object.tile || object.shape == TiledShape::Text;
}

bool hasExtentInTiled(const TiledObject& object)
{
    return object.shape != TiledShape::Point && (object.points.size() > 1 || object.size != Vec2{});
}

bool hasAreaInTiled(const TiledObject& object)
{
    return hasExtentInTiled(object) && object.shape != TiledShape::Polyline && object.points.size() != 2;
}

std::string kindInTiled(const TiledObject& object)
{
    std::string_view name = trimmed(shortened(object.className.empty() ? object.name : object.className, 80));
    if (object.className.empty()) // "chest 1" and "chest 2" are of one kind
        name = name.substr(0, name.find_last_not_of("0123456789 _-#") + 1);
    if (!name.empty())
        return std::string(name);
    if (showsItself(object))
        return object.tile ? "tiles" : "text";
    return hasExtentInTiled(object) ? "shapes" : "points";
}

class TiledPlanner {
public:
    TiledPlanner(TiledPlan& plan, const TiledMap& map, const MapChoices& choices, bool isExported)
        : m_plan(plan), m_map(map), m_choices(choices), m_isGuessing(!isExported)
    {
        forEachObjectList(m_prototype, [this]<class T>(const List<T>&) {
            if (!m_isGuessing || !std::is_same_v<T, Prop>) // other games have props of their own
                m_ownClasses.append(std::string(T::schema().name));
        });
    }

    void run()
    {
        for (const TiledLayer& layer : m_map.root.layers)
            addLayer(layer, {}, {});
        if (m_isGuessing)
            chooseStart();
        for (std::size_t index = 0; index < m_plan.layers.size(); ++index)
            m_marksSolids = noteMarks(m_plan.layers[index], m_hints[index]) || m_marksSolids;
        for (std::size_t index = 0; index < m_plan.layers.size(); ++index)
            decide(m_plan.layers[index], m_hints[index]);
    }

private:
    /// What the names of a layer and its groups say of what is in it.
    struct Hints {
        Marking marking = Marking::None;
        bool isMarkedByName = false;
        bool holdsTriggers = false;
        bool holdsMarkers = false;
        bool isOverhead = false;
        bool hasMarkedObjects = false; // some of its objects say for themselves that they are solid
        MapPart whole;
    };

    void addLayer(const TiledLayer& source, const TiledLook& around, Hints hints)
    {
        const TiledLook look = source.look.within(around);
        const std::string words = source.className + ' ' + source.name;
        const std::string className = lowercased(source.className);
        const bool hasOwnClass =
            source.kind == TiledLayer::Kind::Tiles && (className == "wall" || className == "polygon");
        const Marking marking = hasOwnClass ? Marking::Solid : m_isGuessing ? markingOf(source) : Marking::None;
        if (marking != Marking::None) {
            hints.marking = marking;
            hints.isMarkedByName = markingOfName(words) == marking;
        }
        hints.holdsTriggers = m_isGuessing && namesTrigger(words) && marking != Marking::Solid;
        hints.holdsMarkers =
            m_isGuessing && (hints.holdsMarkers || namesMarker(source.name)) && marking != Marking::Solid;
        hints.isOverhead = m_isGuessing && (hints.isOverhead || namesOverhead(words)) && marking != Marking::Solid;
        for (const TiledLayer& inner : source.layers)
            addLayer(inner, look, hints);
        if (source.kind == TiledLayer::Kind::Group)
            return;

        // What lies on a roof must still be drawn over it.
        const bool isOverhead = hints.isOverhead || (!m_plan.layers.empty() && m_plan.layers.back().isOverhead);
        const std::string layerName = freeLayerName(source.name);
        const bool hasOwnId = source.id > 0 && m_layerIds.insert(source.id).second;
        const std::string key = hasOwnId ? std::to_string(source.id) : '"' + layerName + '"';
        PlannedLayer layer{&source, layerName, key, look, hints.marking, isOverhead};
        layer.chosen = m_choices.chosenAs(layer.name);
        layer.isGuessing = m_isGuessing;
        for (const TiledObject& object : source.objects) {
            const std::string name = lowercased(trimmed(object.className));
            layer.objects.push_back({&object, kindInTiled(object), m_ownClasses.contains(name) ? name : ""});
        }
        hints.whole = {.layer = layer.name, .chosen = layer.chosen};
        m_plan.hasTileLayers = m_plan.hasTileLayers || source.kind == TiledLayer::Kind::Tiles;
        m_plan.isPainted = m_plan.isPainted || !source.cells.isEmpty() || !source.image.name.empty();
        m_plan.layers.push_back(std::move(layer));
        m_hints.push_back(std::move(hints));
    }

    std::string freeLayerName(const std::string& name)
    {
        const std::string plain = trimmed(name).empty() ? "Layer" : std::string(trimmed(name));
        std::string free = plain;
        while (!m_layerNames.insert(lowercased(free)).second)
            free = plain + " (" + std::to_string(++m_timesNamed[plain] + 1) + ')';
        return free;
    }

    std::optional<MapUse> chosenFor(const PlannedObject& object, const PlannedLayer& layer) const
    {
        const MapPart part{layer.name, object.kind};
        // To make a layer solid is not to turn its lights and its player to stone.
        const bool isOwn = !object.ownClass.empty() && guessByOwnClass(object) == MapUse::Object;
        if (isOwn && layer.chosen != MapUse::LeftOut && !m_choices.chosenAs(part.name()) &&
            !m_choices.chosenAs(part.kind))
            return {};
        return m_choices.chosenFor(part);
    }

    /// The first of the objects that are most surely the start becomes the player, and the rest are markers.
    void chooseStart()
    {
        PlannedObject* best = nullptr;
        std::tuple<bool, StartWord, StartWord> bestRank;
        for (std::size_t index = 0; index < m_plan.layers.size(); ++index) {
            PlannedLayer& layer = m_plan.layers[index];
            const StartWord layerWord = startWordIn(layer.source->name);
            for (PlannedObject& object : layer.objects) {
                const TiledObject& source = *object.source;
                const bool isPlayer = object.ownClass == "player";
                if (isPlayer)
                    object.ownClass.clear();
                const bool isForOthers = m_hints[index].holdsMarkers && layerWord == StartWord::None;
                const StartWord word = std::max(startWordIn(source.name), startWordIn(source.className));
                const std::tuple rank{isPlayer, isForOthers && word == StartWord::Spawn ? StartWord::None : word,
                                      source.name.empty() && source.className.empty() ? layerWord : StartWord::None};
                const PlannedObject asPlayer{&source, object.kind, "player"};
                if (rank > bestRank && object.ownClass.empty() && source.shape != TiledShape::Text &&
                    !chosenFor(asPlayer, layer)) {
                    best = &object;
                    bestRank = rank;
                }
            }
        }
        if (best)
            best->ownClass = "player";
    }

    /// Counts the layer's tiles by their guesses. Returns whether it marks anything as solid.
    bool noteMarks(const PlannedLayer& layer, Hints& hints) const
    {
        for (const auto& [gid, cellCount] : layer.source->cells.palette)
            hints.whole.guessed[std::size_t(layer.guessFor(m_map.tilesets.useOf(gid).tile()))] += cellCount;
        if (!layer.source->image.name.empty())
            ++hints.whole.guessed[std::size_t(layer.guessFor())];
        if (!m_isGuessing)
            return false;
        hints.hasMarkedObjects = std::ranges::any_of(layer.objects, [](const PlannedObject& object) {
            return hasExtentInTiled(*object.source) && object.ownClass != "polygon" && object.ownClass != "door" &&
                   markingOf(*object.source) == Marking::Solid;
        });
        const auto hasShapes = [](const PlannedObject& object) {
            return object.source->tile && hasCollisionShapes(object.source->tile->tile());
        };
        return hints.whole.guessed[std::size_t(MapUse::Solid)] > 0 || hints.hasMarkedObjects ||
               (layer.marking == Marking::Solid && !layer.objects.empty()) ||
               std::ranges::any_of(layer.objects, hasShapes);
    }

    static MapUse guessByOwnClass(const PlannedObject& object)
    {
        if (object.ownClass == "zone")
            return hasAreaInTiled(*object.source) || object.source->points.size() > 2 ? MapUse::Zone : MapUse::LeftOut;
        if (object.ownClass == "wall" || object.ownClass == "door" || object.ownClass == "polygon")
            return hasExtentInTiled(*object.source) ? MapUse::Solid : MapUse::LeftOut;
        return MapUse::Object;
    }

    MapUse guessFor(const PlannedObject& planned, const PlannedLayer& layer, const Hints& hints) const
    {
        if (!planned.ownClass.empty())
            return guessByOwnClass(planned);
        const TiledObject& object = *planned.source;
        const bool isSeen = showsItself(object) && layer.look.isVisible && object.isVisible;
        const MapUse idle = isSeen ? MapUse::Art : MapUse::LeftOut;
        if (object.shape == TiledShape::Text || !hasExtentInTiled(object))
            return idle;
        if (!m_isGuessing)
            return object.tile ? idle : MapUse::Solid;

        const Marking own = markingOf(object);
        const bool isTrigger = namesTrigger(object.className) || namesTrigger(object.name);
        const bool isUnnamed = object.name.empty() && object.className.empty();
        const MapUse zone = hasAreaInTiled(object) ? MapUse::Zone : idle;
        if (own == Marking::Solid)
            return MapUse::Solid;
        // In a layer of solids, "exit pillar" is only a name.
        if (isTrigger && (layer.marking != Marking::Solid || namesTrigger(object.className)))
            return zone;
        if (own == Marking::Passable || layer.marking == Marking::Passable)
            return idle;
        if (object.tile && hasCollisionShapes(object.tile->tile()))
            return MapUse::Solid;
        if (namesMarker(object.className) || namesMarker(object.name) || hints.holdsMarkers)
            return idle;
        if (hints.holdsTriggers)
            return zone;
        if (layer.marking == Marking::Solid && (isUnnamed || !hints.hasMarkedObjects))
            return !object.tile || hints.isMarkedByName ? MapUse::Solid : idle;
        return m_marksSolids || object.tile ? idle : MapUse::Solid;
    }

    void decide(PlannedLayer& layer, const Hints& hints)
    {
        layer.showsArt = layer.chosen == MapUse::Art || (layer.look.isVisible && layer.chosen != MapUse::LeftOut);
        List<MapPart> parts{hints.whole};
        Dictionary<std::ptrdiff_t> indices;
        for (PlannedObject& object : layer.objects) {
            const MapUse guess = guessFor(object, layer, hints);
            const std::optional<MapUse> chosen = chosenFor(object, layer);
            object.use = chosen.value_or(guess);
            object.isChosen = chosen.has_value();
            const bool isSeen = layer.look.isVisible && object.source->isVisible && chosen != MapUse::LeftOut;
            object.showsArt = showsItself(*object.source) && (object.use == MapUse::Art || isSeen);
            if (object.use != guess)
                object.ownClass.clear();

            std::ptrdiff_t& index = indices[lowercased(object.kind)];
            if (index == 0) {
                index = parts.size();
                parts.append({.layer = layer.name, .kind = object.kind, .chosen = chosen});
            }
            ++parts[index].guessed[std::size_t(guess)];
            ++parts.first().guessed[std::size_t(guess)];
        }
        if (parts.first().guessed != MapPart().guessed)
            m_plan.parts += parts;
    }

    TiledPlan& m_plan;
    const TiledMap& m_map;
    const MapChoices& m_choices;
    bool m_isGuessing;
    const Fragment m_prototype;
    Strings m_ownClasses = keywordsOf(tokenKindField().choices) + Strings{"door"};
    std::vector<Hints> m_hints; // for each of the plan's layers
    std::set<std::string> m_layerNames;
    std::set<int> m_layerIds;
    Dictionary<int> m_timesNamed;
    bool m_marksSolids = false;
};

} // namespace

MapUse PlannedLayer::guessFor(const TiledTile& tile) const
{
    const Marking own = isGuessing ? markingOf(tile) : Marking::None;
    const bool saysSolid = own == Marking::Solid || (isGuessing && hasCollisionShapes(tile));
    const bool mayBlock = marking != Marking::Passable && own != Marking::Passable;
    if (mayBlock && (marking == Marking::Solid || (saysSolid && !namesOverhead(name))))
        return MapUse::Solid;
    return look.isVisible ? MapUse::Art : MapUse::LeftOut;
}

TiledPlan::TiledPlan(const TiledMap& map, const MapChoices& choices, bool isExported)
{
    TiledPlanner(*this, map, choices, isExported).run();
}

} // namespace gloam
