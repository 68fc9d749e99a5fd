#include "core/level/sound.h"

#include "core/base/error.h"
#include "core/schema/describe.h"

namespace gloam {
namespace {

Field eventField(Occasion occasion, std::string_view name, const char* label)
{
    const auto index = std::size_t(occasion);
    const auto nameIn = [index](ConstRecord sounds) -> const std::string& {
        return sounds.as<EventSounds>()->names.at(index);
    };
    return {.name = name,
            .label = label,
            .type = FieldType::Text,
            .reference = Reference::Sound,
            .get = [nameIn](ConstRecord sounds) { return Value(nameIn(sounds)); },
            .hasDefault = [nameIn](ConstRecord sounds) { return nameIn(sounds).empty(); },
            .set =
                [index](Record sounds, Value value) {
                    static_cast<EventSounds*>(sounds.data)->names.at(index) = std::move(std::get<std::string>(value));
                }};
}

} // namespace

void Sound::check() const
{
    if (audio.isNull())
        throw Error(translate("Sound", "must be a sound"), "audio");
}

const Schema& Sound::schema()
{
    static const Schema schema = describe<Sound>(
        "sound", TRANSLATABLE("Field", "Sound"),
        {
            field(&Sound::audio, "audio", TRANSLATABLE("Field", "Sound")).required().hidden(),
            field(&Sound::volume, "volume", TRANSLATABLE("Field", "Volume")).range(0, 4),
            field(&Sound::loopFrom, "loop_from", TRANSLATABLE("Field", "Loops from"))
                .range(0, limits::soundSeconds)
                .unit(Unit::Seconds)
                .help(TRANSLATABLE("Field", "As music, it goes on from here each time that it reaches its end.")),
            field(&Sound::fade, "fade", TRANSLATABLE("Field", "Fades in over"))
                .range(0, 60)
                .unit(Unit::Seconds)
                .help(TRANSLATABLE("Field",
                                   "As music, it comes in over this long, while the music before it fades out.")),
        });
    return schema;
}

const Schema& EventSounds::schema()
{
    using enum Occasion;
    static const Schema schema =
        describe<EventSounds>("event_sounds", TRANSLATABLE("Field", "Sounds of events"),
                              {
                                  eventField(Shot, "shot", TRANSLATABLE("Field", "Enemy fire")),
                                  eventField(OwnShot, "own_shot", TRANSLATABLE("Field", "Player's fire")),
                                  eventField(Graze, "graze", TRANSLATABLE("Field", "Graze")),
                                  eventField(Hit, "hit", TRANSLATABLE("Field", "Player hit")),
                                  eventField(EnemyHit, "enemy_hit", TRANSLATABLE("Field", "Enemy hit")),
                                  eventField(Explosion, "explosion", TRANSLATABLE("Field", "Explosion")),
                                  eventField(Bomb, "bomb", TRANSLATABLE("Field", "Bomb")),
                                  eventField(Cancel, "cancel", TRANSLATABLE("Field", "Bullets cancelled")),
                                  eventField(Pickup, "pickup", TRANSLATABLE("Field", "Pickup")),
                                  eventField(Item, "item", TRANSLATABLE("Field", "Item")),
                                  eventField(Door, "door", TRANSLATABLE("Field", "Door")),
                                  eventField(Switch, "switch", TRANSLATABLE("Field", "Switch")),
                                  eventField(Checkpoint, "checkpoint", TRANSLATABLE("Field", "Checkpoint")),
                                  eventField(Arrival, "arrival", TRANSLATABLE("Field", "Teleport or respawn")),
                                  eventField(Card, "card", TRANSLATABLE("Field", "Spell card")),
                                  eventField(Capture, "capture", TRANSLATABLE("Field", "Card captured")),
                                  eventField(PhaseEnd, "phase_end", TRANSLATABLE("Field", "Phase ends")),
                                  eventField(Victory, "victory", TRANSLATABLE("Field", "Victory")),
                                  eventField(Defeat, "defeat", TRANSLATABLE("Field", "Defeat")),
                              });
    return schema;
}

} // namespace gloam
