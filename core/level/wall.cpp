#include "core/level/wall.h"

#include "core/base/limits.h"
#include "core/level/describe_object.h"

namespace gloam {
namespace {

template <class T> Field blocksField()
{
    return field(&T::blocks, "blocks", TRANSLATABLE("Field", "Blocks"))
        .flags({{"light", TRANSLATABLE("Field", "Light")},
                {"movement", TRANSLATABLE("Field", "Movement")},
                {"bullets", TRANSLATABLE("Field", "Bullets")}});
}

template <class T> Field skinTextureField()
{
    return asAssetName(field<T>(&T::skin, &Skin::texture, "texture", TRANSLATABLE("Field", "Texture")),
                       Reference::Sprite);
}

template <class T> Field skinHiddenField()
{
    return field<T>(&T::skin, &Skin::hidden, "hidden", TRANSLATABLE("Field", "Unseen in play")).cosmetic().since(2);
}

} // namespace

const Schema& Door::schema()
{
    static const Schema schema =
        describe<Door>("door", TRANSLATABLE("Field", "Door"),
                       {
                           field(&Door::key, "key", TRANSLATABLE("Field", "Key"))
                               .refersTo(Reference::Key)
                               .help(TRANSLATABLE("Field", "The key that opens it. With none, a touch is enough.")),
                       });
    return schema;
}

const Schema& Wall::schema()
{
    static const Schema schema = describeObject<Wall>(
        "wall", TRANSLATABLE("Field", "Wall"),
        {
            outlineField<Wall>(2),
            blocksField<Wall>(),
            field(&Wall::door, "door", TRANSLATABLE("Field", "Door")),
            field(&Wall::color, "color", TRANSLATABLE("Field", "Colour")).cosmetic(),
            field(&Wall::width, "width", TRANSLATABLE("Field", "Width"))
                .pixels(0, limits::wallWidth)
                .help(TRANSLATABLE("Field", "How thick it is drawn.")),
            field(&Wall::solid, "solid", TRANSLATABLE("Field", "Solid"))
                .since(2)
                .help(TRANSLATABLE("Field", "It blocks with its whole width. Otherwise only its centre line does.")),
            hurtsField<Wall>().since(2),
            asAssetName(field<Wall>(&Wall::skin, &Skin::sprite, "sprite", TRANSLATABLE("Field", "Sprite")),
                        Reference::Sprite)
                .when<Wall>([](const Wall& wall) { return wall.door.has_value(); })
                .help(TRANSLATABLE("Field", "It is stretched from one end of the door to the other.")),
            skinTextureField<Wall>(),
            skinHiddenField<Wall>(),
        });
    return schema;
}

const Schema& Polygon::schema()
{
    static const Schema schema =
        describeObject<Polygon>("polygon", TRANSLATABLE("Field", "Polygon"),
                                {
                                    outlineField<Polygon>(3),
                                    blocksField<Polygon>(),
                                    field(&Polygon::color, "color", TRANSLATABLE("Field", "Colour")).cosmetic(),
                                    hurtsField<Polygon>().since(2),
                                    skinTextureField<Polygon>(),
                                    skinHiddenField<Polygon>(),
                                });
    return schema;
}

void setAsDesigner(const Field& field, Record record, Value value)
{
    constexpr double widestLine = 6; // sinking in by half of this hardly shows
    Wall* const wall = record.schema == &Wall::schema() ? static_cast<Wall*>(record.data) : nullptr;
    const auto looksThick = [&] { return wall && wall->width > widestLine; };
    const bool lookedThick = looksThick();
    field.set(record, std::move(value));
    if (wall && looksThick() != lookedThick)
        wall->solid = looksThick();
}

} // namespace gloam
