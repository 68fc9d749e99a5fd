// The hashes in an ImportRecord, and the aspects of an object that they are of.
#pragma once

#include "core/authoring/exchange/common/import_record.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/files/record_writer.h"
#include "core/sim/replays/record_hasher.h"

namespace gloam {

using ImportAspect = ImportRecord::Aspect;

/// Those that copyAspect() knows.
constexpr std::array namedAspects{ImportRecord::Place, ImportRecord::Art, ImportRecord::Stacking};

template <class T> void copyAspect(ImportAspect aspect, const T& from, T& to)
{
    if (aspect == ImportRecord::Place) {
        if constexpr (hasTrait<T, Geometry::Point>)
            to.at = from.at;
        else
            to.points = from.points;
    }
    if constexpr (hasTrait<T, Pictorial::Yes>) {
        if (aspect == ImportRecord::Place)
            std::tie(to.scale, to.angle) = std::tie(from.scale, from.angle);
        else if (aspect == ImportRecord::Art)
            std::tie(to.tiles, to.sprite, to.cell, to.text) = std::tie(from.tiles, from.sprite, from.cell, from.text);
        else
            std::tie(to.depth, to.order) = std::tie(from.depth, from.order);
    }
}

class ImportHasher {
public:
    /// A place counts in the map's coordinates, so it does not change when the whole level shifts.
    template <class T> ImportRecord::Hashes ofObject(T object, Vec2 shift)
    {
        if constexpr (hasTrait<T, Geometry::Point>) {
            object.at = tidied(object.at - shift);
        } else {
            for (Vec2& point : object.points)
                point = tidied(point - shift);
        }
        ImportRecord::Hashes hashes{};
        for (const ImportAspect aspect : namedAspects) {
            T part;
            copyAspect(aspect, object, part);
            copyAspect(aspect, T(), object);
            hashes[aspect] = ofRecord(part);
        }
        hashes[ImportRecord::Rest] = ofRecord(object);
        return hashes;
    }

    /// Many sprites can share one large picture.
    std::uint32_t of(Sprite sprite)
    {
        const auto [picture, isNew] = m_pictures.try_emplace(std::exchange(sprite.image, {}));
        if (isNew)
            picture->second = std::uint32_t(Hasher().add(picture->first.bytes()).result());
        return picture->second + ofRecord(sprite);
    }

    ImportRecord::Hashes of(const Layer& layer) { return {0, 0, 0, ofRecord(layer)}; }

    static std::uint32_t of(const Field& setting, const Level& level)
    {
        return std::uint32_t(Hasher().add(std::string_view(textOf(setting, level))).result());
    }

    static std::string textOf(const Field& setting, const Level& level)
    {
        JsonWriter json;
        if (isSaved(setting, ConstRecord::of(level)))
            writeField(setting, ConstRecord::of(level), json);
        return json.text();
    }

private:
    /// A RecordHasher leaves out the custom properties.
    template <class T> std::uint32_t ofRecord(const T& thing)
    {
        const std::string& properties = thing.properties.json();
        return std::uint32_t(m_hasher.of(ConstRecord::of(thing)) +
                             (properties.empty() ? 0 : Hasher().add(std::string_view(properties)).result()));
    }

    std::map<Picture, std::uint32_t> m_pictures;
    RecordHasher m_hasher{
        [](const Schema&, const Field& field) { return field.name == "id" || field.reference == Reference::Layer; }};
};

inline bool isLevelSetting(const Field& field)
{
    return field.role != Role::Bookkeeping && field.type != FieldType::List && &field != &Level::schema().at("sprites");
}

} // namespace gloam
