#include "core/level/enemy.h"

#include "core/level/describe_object.h"

namespace gloam {

const Schema& EnemyType::schema()
{
    static const Schema schema =
        describe<EnemyType>("enemy", QT_TRANSLATE_NOOP("Field", "Enemy"),
                            {
                                field(&EnemyType::look, "look", QT_TRANSLATE_NOOP("Field", "Look"))
                                    .choices({{"flyer", QT_TRANSLATE_NOOP("Field", "Flyer")},
                                              {"diver", QT_TRANSLATE_NOOP("Field", "Diver")},
                                              {"turret", QT_TRANSLATE_NOOP("Field", "Turret")},
                                              {"boss", QT_TRANSLATE_NOOP("Field", "Boss")}}),
                                field(&EnemyType::color, "color", QT_TRANSLATE_NOOP("Field", "Colour")),
                                field(&EnemyType::width, "width", QT_TRANSLATE_NOOP("Field", "Width")).pixels(1, 2000),
                            });
    return schema;
}

const Schema& Wave::schema()
{
    static const Schema schema = describeObject<Wave>(
        "wave", QT_TRANSLATE_NOOP("Field", "Wave"),
        {
            field(&Wave::at, "at", QT_TRANSLATE_NOOP("Field", "Position")).required(),
            field(&Wave::enemy, "enemy", QT_TRANSLATE_NOOP("Field", "Enemy")).alwaysSaved().refersTo(Reference::Enemy),
            field(&Wave::start, "start", QT_TRANSLATE_NOOP("Field", "Start")).ticks(),
            field(&Wave::end, "end", QT_TRANSLATE_NOOP("Field", "End")).ticks(),
            field(&Wave::trigger, "trigger", QT_TRANSLATE_NOOP("Field", "Trigger"))
                .help(QT_TRANSLATE_NOOP("Field", "Start and end count from when the player enters this region.")),
        });
    return schema;
}

} // namespace gloam
