#include "core/level/zone.h"

#include "core/level/describe_object.h"

namespace gloam {

const Schema& Zone::schema()
{
    static const Schema schema = describeObject<Zone>(
        "zone", TRANSLATABLE("Field", "Zone"),
        {
            outlineField<Zone>(3),
            setsField<Zone>(),
            field(&Zone::mode, "mode", TRANSLATABLE("Field", "Sets it"))
                .choices({{"hold", TRANSLATABLE("Field", "While inside")},
                          {"latch", TRANSLATABLE("Field", "For good")},
                          {"toggle", TRANSLATABLE("Field", "On and off in turn")}})
                .when<Zone>([](const Zone& zone) { return !zone.sets.empty(); }),
            field(&Zone::ticks, "ticks", TRANSLATABLE("Field", "Stays on for"))
                .ticks()
                .when<Zone>([](const Zone& zone) { return !zone.sets.empty() && zone.mode == SwitchMode::Hold; }),
            field(&Zone::teleport, "teleport", TRANSLATABLE("Field", "Teleports to"))
                .role(Role::Destination)
                .orElse({.words = TRANSLATABLE("Field", "Nowhere")}),
            field(&Zone::checkpoint, "checkpoint", TRANSLATABLE("Field", "Checkpoint"))
                .role(Role::Destination)
                .orElse({.words = TRANSLATABLE("Field", "Nowhere")})
                .help(TRANSLATABLE("Field", "Once they have been inside, the player comes back here after a death.")),
            field(&Zone::push, "push", TRANSLATABLE("Field", "Push"))
                .role(Role::Flow)
                .size(-limits::speed, limits::speed)
                .unit(Unit::PixelsPerTick),
            field(&Zone::pace, "pace", TRANSLATABLE("Field", "Pace"))
                .range(0, 10)
                .help(TRANSLATABLE("Field", "The player's speed is multiplied by this.")),
            hurtsField<Zone>(),
            field(&Zone::text, "text", TRANSLATABLE("Field", "Text"))
                .cosmetic()
                .help(TRANSLATABLE("Field", "It is shown while the player is inside.")),
            soundField(&Zone::sound).help(TRANSLATABLE("Field", "It plays as the player enters.")),
            asAssetName(field(&Zone::texture, "texture", TRANSLATABLE("Field", "Texture")), Reference::Sprite),
            field(&Zone::hidden, "hidden", TRANSLATABLE("Field", "Unseen in play")).cosmetic(),
        });
    return schema;
}

} // namespace gloam
