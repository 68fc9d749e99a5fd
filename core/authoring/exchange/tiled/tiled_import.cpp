// Carries out a TiledPlan: makes the level's layers and objects, and fits its arena, its player and its light to them.
#include "core/authoring/edit/outlines.h"
#include "core/authoring/exchange/common/import_record.h"
#include "core/authoring/exchange/common/open_area.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/exchange/tiled/tiled_areas.h"
#include "core/authoring/exchange/tiled/tiled_art.h"
#include "core/authoring/exchange/tiled/tiled_geometry.h"
#include "core/authoring/exchange/tiled/tiled_level.h"
#include "core/authoring/exchange/tiled/tiled_places.h"
#include "core/authoring/exchange/tiled/tiled_plan.h"
#include "core/authoring/exchange/tiled/tiled_properties.h"
#include "core/authoring/exchange/tiled/tiled_reading.h"
#include "core/authoring/qt/conversions.h"
#include "core/files/field_json.h"
#include "core/schema/validate.h"

#include <QFileInfo>
#include <QHash>

namespace gloam {
namespace {

class TiledImporter {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    TiledImporter(TiledMap map, TiledFiles& files, const MapChoices& choices, Warnings& warnings)
        : m_map(std::move(map)),
          m_files(files),
          m_choices(choices),
          m_warnings(warnings),
          m_properties(m_map.root.properties, warnings),
          m_plan(m_map, choices, isExported()),
          m_art(m_map, m_level.sprites, files, m_omissions),
          m_scale(isExported() ? 1 : std::clamp(widthOfCell(m_map) / 32, 0.125, 32.0))
    {
    }

    TiledImport import(const std::string& path)
    {
        measureMap();
        for (const PlannedLayer& layer : m_plan.layers) {
            m_paintings.push_back(paintingOf(layer));
            m_hasArt = m_hasArt || m_paintings.back();
            for (const TiledObject& object : layer.source->objects)
                m_built.reserveForObject(object.id);
        }
        if (!isExported())
            guessSettings(path);
        m_properties.read(m_map.root.properties, m_level);
        for (std::size_t index = 0; index < m_plan.layers.size(); ++index)
            addLayer(index);
        forEachObjectList(m_level, [this](auto& list) { restoreOrder(list); });
        const Vec2 shift = fitArena();
        if (!isExported()) {
            ImportRecord record{fromQt(QFileInfo(toQt(path)).fileName()), choicesInForce(), shift, placePlayer(shift)};
            record.sources = m_files.sources();
            light();
            recordImport(m_level, std::move(record), m_built.keys());
        }
        m_warnings = withoutRepeats(m_warnings) + m_omissions.warnings();
        return {m_level, m_plan.parts, isExported()};
    }

private:
    /// The layer that objects are being added to.
    struct Target {
        const PlannedLayer& planned;
        Id id = noId;
        int order = 0; // of its props
    };

    bool isExported() const { return m_properties.isExported(); }

    /// One that was made for an earlier version of the map may name nothing now.
    MapChoices choicesInForce()
    {
        MapChoices choices = m_choices;
        for (const auto& choice : m_choices.all()) {
            if (std::ranges::any_of(m_plan.parts, [&](const MapPart& part) { return part.isCalled(choice.first); }))
                continue;
            choices.choose(choice.first, {});
            m_warnings.append(tr("nothing in the map is called \"%1\" now, so your choice for it (%2) is dropped")
                                  .arg(choice.first, labelOf(choice.second)));
        }
        return choices;
    }

    void measureMap()
    {
        if (std::min(m_map.tileSize.x, m_map.tileSize.y) <= 0)
            throw Error(tr("the map needs a \"tilewidth\" and a \"tileheight\" above 0"));
        for (const PlannedLayer& layer : m_plan.layers) {
            if (m_map.isInfinite)
                m_mapBox = m_mapBox.united(boxOfCells(layer.source->cells.box, m_map));
        }
        const auto cells = [](double count) { return int(std::clamp(std::ceil(count), 0.0, 1e9)); };
        if (m_mapBox.isEmpty())
            m_mapBox = boxOfCells({0, 0, cells(m_map.cells.x), cells(m_map.cells.y)}, m_map);
        m_mapBox = m_mapBox.united({{0, 0}, {1, 1}});
        if (!isExported())
            requireWithinArenaLimit(m_mapBox.size());
    }

    static void requireWithinArenaLimit(Vec2 size)
    {
        if (!Box::around({}, limits::arenaSide).contains(size))
            throw Error(tr("the map is %1 × %2 pixels; the limit is %3 a side").arg(size.x, size.y, limits::arenaSide));
    }

    std::optional<Prop> paintingOf(const PlannedLayer& layer)
    {
        if (!layer.showsArt)
            return {};
        return layer.source->kind == TiledLayer::Kind::Image ? m_art.ofImage(*layer.source, layer.look, m_mapBox)
                                                             : m_art.ofTiles(layer.source->cells, layer.look);
    }

    void guessSettings(const std::string& path)
    {
        m_level.name = baseNameOf(path);
        if (m_hasArt)
            m_level.floor = m_map.background.isValid() ? fromQt(m_map.background) : Color::of(0x101118);
        if (m_scale != 1)
            m_level.rules.view = roundedTo(viewOf({.size = {limits::arenaSide, limits::arenaSide}}) * m_scale, 1);
    }

    void addLayer(std::size_t index)
    {
        const PlannedLayer& planned = m_plan.layers[index];
        const TiledLayer& source = *planned.source;
        List<Property> properties = source.properties;
        const bool isBase = takeProperty(properties, tiledMarks::base).has_value();
        constexpr int lowestOrder = -100; // so that what is added in Gloam lies on top
        const Target target{planned, isBase ? noId : m_built.claimId(source.id, false, planned.key),
                            std::min(lowestOrder + int(index), -1)};
        Layer layer{target.id, source.name, !planned.look.isVisible, planned.look.isLocked};
        if (const std::optional<Prop>& painting = m_paintings[index]) {
            addProp(*painting, source.name, m_built.claimId(0, false, "layer " + planned.key), target);
            layer.hidden = false;
            layer.locked = true; // or every click on the floor would pick it up
        }
        addObjects(target);
        const bool isKept = m_built.isUsed(layer.id) || (isExported() && source.kind == TiledLayer::Kind::Objects);
        if (!isBase && isKept) {
            m_properties.read(properties, layer);
            m_level.layers.append(layer);
        }
        if (source.kind != TiledLayer::Kind::Objects)
            addPaintedAreas(planned, m_paintings[index].has_value());
        listWhatIsLeftOut(planned, m_built.isUsed(layer.id));
    }

    void listWhatIsLeftOut(const PlannedLayer& layer, bool isUsed)
    {
        const bool isPainted = !layer.source->cells.isEmpty() || !layer.source->image.name.empty();
        if (isPainted && !layer.showsArt && !layer.chosen && layer.marking != Marking::Solid)
            m_omissions.add(tr("the art of hidden layers"));
        if (isUsed && layer.look.parallax != Vec2{1, 1})
            m_omissions.add(tr("the parallax of layers"));
        if (isUsed && !Strings{"", "normal", "add"}.contains(layer.look.blendMode))
            m_omissions.add(tr("the blend modes of layers"));
    }

    void addProp(Prop prop, const std::string& name, Id id, const Target& target)
    {
        prop.id = id;
        prop.name = name;
        prop.layer = target.id;
        prop.order = target.order;
        prop.depth = target.planned.isOverhead ? Depth::Overhead : Depth::Floor;
        if (!prop.tiles && prop.text.empty())
            m_artExtent = m_artExtent.united(Box::of(cornersOf(prop, m_level.sprites)));
        m_built.add(std::move(prop));
    }

    /// What a layer of tiles or an image makes solid, or a zone, goes on a layer of its own.
    void addPaintedAreas(const PlannedLayer& planned, bool isSeen)
    {
        const TiledLayer& source = *planned.source;
        const MapUse use = planned.chosen == MapUse::Zone ? MapUse::Zone : MapUse::Solid;
        TiledAreas areas(m_map);
        try {
            areas.addTiles(source.cells, planned.look.offset,
                           [&](const TileUse& tile) { return planned.useOf(tile.tile()) == use; });
            if (source.kind == TiledLayer::Kind::Image && planned.useOf() == use)
                areas.addImage(m_art.pictureToTrace(source.image), planned.look.offset);
        } catch (const Error& error) {
            throw Error(error.cause(), tr("layer \"%1\"").arg(planned.name));
        }
        if (areas.isEmpty())
            return;
        const Id id = m_built.claimId(0, false, planned.key + "/areas");
        const bool lacksItsArt = planned.showsArt && !isSeen;
        addAreas(areas, use, {.layer = id}, source.properties, m_hasArt && !lacksItsArt);
        m_level.layers.append({id, Message{"%1 (%2)"}.arg(planned.name, labelOf(use))});
    }

    void addAreas(const TiledAreas& areas, MapUse use, const Object& model, const List<Property>& properties,
                  bool hides)
    {
        const auto addEach = [&](auto shape, const List<Points>& outlines) {
            if (outlines.isEmpty())
                return;
            hide(shape, hides);
            m_properties.read(properties, shape);
            for (const Points& outline : outlines) {
                m_files.budget().spendOn(properties);
                shape.points = outline;
                shape.id = m_built.claimId(0, false, {});
                m_built.add(shape);
            }
        };
        if (use == MapUse::Zone)
            return addEach(Zone{model}, areas.polygons());
        addEach(Polygon{model}, areas.polygons());
        addEach(Wall{model}, areas.lines());
    }

    template <class T> static void hide(T& shape, bool hides)
    {
        if constexpr (hasTrait<T, Barrier::No>)
            shape.hidden = hides;
        else if (hides)
            shape.skin = Skin{.hidden = true};
    }

    void addObjects(const Target& target)
    {
        std::vector<const PlannedObject*> objects;
        objects.reserve(target.planned.objects.size());
        for (const PlannedObject& object : target.planned.objects)
            objects.push_back(&object);
        const auto isLine = [](const PlannedObject* each) { return each->source->shape == TiledShape::Polyline; };
        if (m_level.walls.isEmpty())
            m_level.walls.expect(std::ranges::count_if(objects, isLine));
        // Only art has an order that shows.
        const auto art = std::ranges::stable_partition(objects, [](const auto* each) { return !each->showsArt; });
        if (target.planned.source->drawOrder != "index")
            std::ranges::stable_sort(art, {}, [](const PlannedObject* object) { return object->source->at.y; });

        // Solid tiles that are alike in their kind, their properties and whether they are seen, merge.
        std::map<std::tuple<std::string, std::string, bool>, TiledAreas> blocks;
        for (const PlannedObject* object : objects) {
            const TiledObject& source = *object->source;
            const bool isSeen = addArtOf(*object, target);
            const bool hides = !isExported() && (isSeen || (m_hasArt && !object->showsArt));
            if (object->use == MapUse::LeftOut && !object->isChosen && !isSeen) {
                m_omissions.add(target.planned.name + '/' + object->kind);
            } else if (object->use == MapUse::Solid && source.tile && object->ownClass != "door") {
                blocks.try_emplace({object->kind, propertiesOf(source.properties).json(), hides}, m_map)
                    .first->second.addTileObject(source, *source.tile, target.planned.look.offset);
            } else if (object->use == MapUse::Object) {
                addOwnObject(*object, target);
            } else if (object->use != MapUse::LeftOut && (object->use != MapUse::Art || !object->showsArt)) {
                addShape(*object, target, hides);
            }
        }
        for (const auto& [likeness, areas] : blocks) {
            const auto& [kind, properties, hides] = likeness;
            addAreas(areas, MapUse::Solid, {.layer = target.id, .name = kind}, membersOf(properties), hides);
        }
    }

    static std::string keyOf(const TiledObject& source) { return source.id > 0 ? std::to_string(source.id) : ""; }

    /// With its class, unless that is one of Gloam's.
    static List<Property> propertiesWithClass(const PlannedObject& object)
    {
        const TiledObject& source = *object.source;
        const bool isOwn = source.className.empty() || lowercased(trimmed(source.className)) == object.ownClass;
        return isOwn ? source.properties : List<Property>{{"class", jsonOfText(source.className)}} + source.properties;
    }

    /// A token wears its tile, so that the two go together. The tile of a spawn point only marks a place.
    static bool wearsItsTile(const PlannedObject& object)
    {
        static const Strings tokenKinds = keywordsOf(tokenKindField().choices);
        const TiledObject& source = *object.source;
        return object.showsArt && source.tile && tokenKinds.contains(object.ownClass) &&
               (object.ownClass != "player" ||
                std::max(startWordIn(source.className), startWordIn(source.name)) == StartWord::Player);
    }

    /// Returns whether there was any.
    bool addArtOf(const PlannedObject& object, const Target& target)
    {
        const TiledObject& source = *object.source;
        std::optional<Prop> prop;
        if (object.showsArt && !wearsItsTile(object))
            prop = m_art.ofObject(source, target.planned.look);
        if (!prop)
            return false;
        prop->properties = propertiesOf(propertiesWithClass(object));
        const Id id = m_built.claimId(object.use == MapUse::Art ? source.id : 0, true, keyOf(source));
        addProp(std::move(*prop), source.name, id, target);
        return true;
    }

    /// `make` is given the object's outline, and may take properties for itself.
    template <class Make> void addMade(const PlannedObject& planned, const Target& target, Make make)
    {
        TiledObject source = *planned.source;
        source.properties = propertiesWithClass(planned);
        const std::optional<Vec2> exportedAt = restorePlaces(source);
        const std::optional<std::string> order = takeProperty(source.properties, tiledMarks::order);
        const Vec2 offset = target.planned.look.offset;
        make(outlineOf(source, m_map, offset), source.properties, [&](auto object) {
            const bool isStart = planned.ownClass == "player";
            object.id = m_built.claimId(source.id, true, isStart ? "start" : keyOf(source));
            object.name = source.name;
            object.layer = target.id;
            m_properties.read(source.properties, object);
            if (exportedAt)
                carryPlaces(Record::of(object), *exportedAt, placeOf(source, m_map, offset), source.rotation);
            if (order)
                m_order.insert(object.id, borrowedBytes(*order).toInt());
            m_built.add(std::move(object));
        });
    }

    void addShape(const PlannedObject& planned, const Target& target, bool hides)
    {
        addMade(planned, target, [&](Points outline, List<Property>& properties, const auto& add) {
            const auto addHidden = [&](auto shape, bool isHidden) {
                hide(shape, isHidden);
                add(std::move(shape));
            };
            if (outline.isEmpty())
                return;
            if (outline.size() < (planned.use == MapUse::Zone ? 3 : 2)) // it was chosen, and gets an area
                outline = Box::of(outline).grown(widthOfCell(m_map) / 2).corners();
            if (planned.use == MapUse::Zone)
                return addHidden(Zone{.points = outline}, hides);
            const bool isArt = planned.use == MapUse::Art;
            const Blocks blocks = isArt ? Blocks::Nothing : Blocks::Everything;
            const bool isLine = planned.source->shape == TiledShape::Polyline;
            // Among tiles, a box of the class "wall" covers the tiles of a wall. Elsewhere it is a room.
            const bool isHollow = planned.ownClass == "door" || (planned.ownClass == "wall" && !m_plan.isPainted);
            if (outline.size() > 2 && (planned.ownClass == "polygon" || (!isLine && !isHollow)))
                return addHidden(Polygon{.points = outline, .blocks = blocks}, hides && !isArt);
            if (outline.size() > 2 && !isLine)
                outline.append(outline.first());
            Wall wall{.points = outline, .blocks = blocks};
            if (planned.ownClass == "door")
                m_properties.read({{"key", takeProperty(properties, "key").value_or("\"\"")}}, wall.door.emplace());
            addHidden(wall, hides && !isArt && !wall.door);
        });
    }

    /// A token, or an object of a kind that is not in the wall index.
    void addOwnObject(const PlannedObject& planned, const Target& target)
    {
        static const Strings tokenKinds = keywordsOf(tokenKindField().choices);
        addMade(planned, target, [&](const Points& outline, List<Property>& properties, const auto& add) {
            if (outline.isEmpty())
                return;
            if (tokenKinds.contains(planned.ownClass))
                return add(tokenOf(planned, TokenKind(tokenKinds.indexOf(planned.ownClass)), outline, properties));
            forEachObjectList(std::as_const(m_level), [&]<class T>(const List<T>&) {
                if constexpr (hasTrait<T, Indexed::No>) {
                    if (T::schema().name == planned.ownClass)
                        add(placed(T(), outline));
                }
            });
        });
    }

    Token tokenOf(const PlannedObject& planned, TokenKind kind, const Points& outline, List<Property>& properties)
    {
        const TiledObject& source = *planned.source;
        const Token usual = usualToken(kind);
        Token token = placed(usual, outline);
        const bool isByClass = lowercased(trimmed(source.className)) == planned.ownClass;
        // One as wide as a tile could pass between none.
        if (kind == TokenKind::Player && !isExported() && (m_plan.isPainted || source.tile || !isByClass))
            token.radius = usual.radius;
        if (!isByClass) // a "speed" here is in the units of the author's own game
            token.properties = propertiesOf(std::exchange(properties, {}));
        if (source.tile && wearsItsTile(planned))
            token.sprite = m_art.spriteToWear(source, *source.tile, token.radius);
        return token;
    }

    Token usualToken(TokenKind kind) const
    {
        const auto scaled = [this](double pixels) { return std::round(pixels * m_scale * 100) / 100; };
        Token token{.kind = kind};
        token.radius = scaled(token.radius);
        if (kind == TokenKind::Player && !isExported()) {
            token.speed = scaled(4); // a tile in eight ticks
            token.focusSpeed = scaled(2);
            token.hitRadius = scaled(token.hitRadius);
            token.grazeRadius = scaled(token.grazeRadius);
        }
        return token;
    }

    /// `object` in the middle of `outline`, and as large as fits there.
    template <class T> static T placed(T object, const Points& outline)
    {
        const Box box = Box::of(outline);
        const double width = std::min(box.size().x, box.size().y);
        object.at = outline.size() == 1 ? box.min : tidied(box.centre());
        for (const Field& field : T::schema().fields) {
            if (width > 0 && (field.role == Role::Radius || field.role == Role::Reach))
                field.set(Record::of(object), width / 2);
        }
        return object;
    }

    template <class T> void restoreOrder(List<T>& list) const
    {
        if (!m_order.isEmpty())
            std::ranges::stable_sort(list, {}, [&](const Object& object) { return m_order.value(object.id, INT_MAX); });
    }

    /// Returns how far everything had to be moved.
    Vec2 fitArena()
    {
        // An exported level keeps its size, and its walls outside the arena, until the map is resized in Tiled.
        const Vec2 cells{std::ceil(m_level.size.x / m_map.tileSize.x), std::ceil(m_level.size.y / m_map.tileSize.y)};
        if (isExported() && cells == m_map.cells)
            return {};
        Box needed = m_plan.hasTileLayers ? m_mapBox : m_mapBox.united(m_built.extent());
        if (!m_plan.hasTileLayers || !m_plan.isPainted || m_map.isInfinite)
            needed.max = needed.united(m_built.extent()).united(m_artExtent).max;
        const Vec2 shift = Vec2{std::ceil(-needed.min.x), std::ceil(-needed.min.y)} + Vec2{};
        m_level.size = {std::ceil(needed.max.x + shift.x), std::ceil(needed.max.y + shift.y)};
        requireWithinArenaLimit(m_level.size);
        if (shift != Vec2{}) {
            transformObjects(m_level, translation(shift), Box::around({}, Box::far));
            m_warnings.append(tr("everything was moved by (%1, %2) to lie inside the arena").arg(shift.x, shift.y));
        }
        return shift;
    }

    /// Returns whether the start had to be guessed.
    bool placePlayer(Vec2 shift)
    {
        const Token* marked = findToken(m_level, TokenKind::Player);
        if (marked && m_level.arena().contains(marked->at))
            return false;
        validate(ConstRecord::of(m_level));
        if (!marked) {
            Token player = usualToken(TokenKind::Player);
            player.id = m_built.claimId(0, false, "start");
            m_built.add(player);
        }
        Token& player = *std::ranges::find(m_level.tokens, TokenKind::Player, &Token::kind);
        player.at = startInLargestOpenArea(m_level, player.radius, groundOfTiles(shift));
        return true;
    }

    HasGround groundOfTiles(Vec2 shift) const
    {
        constexpr std::size_t mostLayers = 8; // the ground is among the lowest
        std::vector<std::pair<const TiledCells*, QTransform>> grounds;
        for (const PlannedLayer& layer : m_plan.layers) {
            const QTransform toLevel = cellsToPixels(m_map) * translation(layer.look.offset + shift);
            if (layer.showsArt && !layer.source->cells.isEmpty() && grounds.size() < mostLayers)
                grounds.emplace_back(&layer.source->cells, toLevel.inverted());
        }
        return [grounds](Vec2 place) {
            return std::ranges::any_of(grounds, [place](const auto& ground) {
                const QPointF cell = ground.second.map(toQt(place));
                return QRectF(ground.first->box).contains(cell) &&
                       ground.first->hasTileAt({int(std::floor(cell.x())), int(std::floor(cell.y()))});
            });
        };
    }

    void light()
    {
        if (const Token* player = findToken(m_level, TokenKind::Player); player && m_choices.hasTorch) {
            // It is placed a little aside, so that its marker does not hide the player's.
            m_built.add(Light{.at = player->at - Vec2{0, 2 * player->radius},
                              .radius = std::round(320 * m_scale),
                              .color = Color::of(0xfff1d6),
                              .follow = Follow::Player});
            m_level.lights.last().id = m_built.claimId(0, false, "torch");
        }
        if (m_level.lights.isEmpty() && !findProperty(m_map.root.properties, "ambient"))
            m_level.ambient = Color::of(0xffffff);
    }

    TiledMap m_map;
    TiledFiles& m_files;
    const MapChoices& m_choices;
    Warnings& m_warnings;
    Omissions m_omissions;
    TiledLevelBuilder m_built;
    Level& m_level = m_built.level;
    TiledPropertyReader m_properties;
    const TiledPlan m_plan;
    TiledArt m_art;
    const double m_scale; // of its cells, against those for which Gloam's usual sizes are made
    Box m_mapBox;
    Box m_artExtent;                              // of its tile objects and images
    std::vector<std::optional<Prop>> m_paintings; // for each layer of the plan, its tiles or its image
    bool m_hasArt = false;                        // some layer has one
    QHash<Id, int> m_order;
};

template <class Root>
TiledImport importTiledRoot(const Root& root, const std::string& path, const MapChoices& choices, Warnings& warnings)
{
    TiledFiles files(warnings);
    return TiledImporter(tiledMapFrom(root, {files, QFileInfo(toQt(path)).path()}), files, choices, warnings)
        .import(path);
}

} // namespace

bool isTiledMap(Json root)
{
    return root.is(JsonType::Object) && root.find("layers") && root.find("tilewidth");
}

TiledImport importTiledMap(Json root, const std::string& path, const MapChoices& choices, Warnings& warnings)
{
    return importTiledRoot(root, path, choices, warnings);
}

TiledImport importTiledMap(const XmlElement& root, const std::string& path, const MapChoices& choices,
                           Warnings& warnings)
{
    return importTiledRoot(root, path, choices, warnings);
}

} // namespace gloam
