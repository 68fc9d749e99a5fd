#include "core/authoring/maze/maze.h"
#include "core/schema/describe.h"

namespace gloam {

const Schema& MazeOptions::schema()
{
    static const Schema schema = describe<MazeOptions>(
        "maze", QT_TRANSLATE_NOOP("Field", "Maze"),
        {
            field(&MazeOptions::shape, "grid", QT_TRANSLATE_NOOP("Field", "Grid"))
                .choices({{"square", QT_TRANSLATE_NOOP("Field", "Square")},
                          {"hexagonal", QT_TRANSLATE_NOOP("Field", "Hexagonal")},
                          {"circular", QT_TRANSLATE_NOOP("Field", "Circular")}})
                .help(QT_TRANSLATE_NOOP("Field", "The shape of the cells.")),
            field(&MazeOptions::algorithm, "algorithm", QT_TRANSLATE_NOOP("Field", "Passages"))
                .choices({{"winding", QT_TRANSLATE_NOOP("Field", "Long and winding")},
                          {"straight", QT_TRANSLATE_NOOP("Field", "Long and straight")},
                          {"branching", QT_TRANSLATE_NOOP("Field", "Short and branching")},
                          {"even", QT_TRANSLATE_NOOP("Field", "An even mix")}})
                .help(QT_TRANSLATE_NOOP("Field", "The texture of the passages.")),
            field(&MazeOptions::seed, "seed", QT_TRANSLATE_NOOP("Field", "Seed"))
                .range(0, std::numeric_limits<int>::max())
                .help(QT_TRANSLATE_NOOP("Field", "The same seed gives the same maze.")),
            field(&MazeOptions::corridor, "corridor", QT_TRANSLATE_NOOP("Field", "Corridor"))
                .pixels(24, 4096)
                .help(QT_TRANSLATE_NOOP("Field", "The width of the narrowest gap, in pixels.")),
            field(&MazeOptions::loops, "loops", QT_TRANSLATE_NOOP("Field", "Loops"))
                .range(0, 1)
                .help(QT_TRANSLATE_NOOP("Field", "The fraction of dead ends that are opened, from 0 to 1.")),
            field(&MazeOptions::rooms, "rooms", QT_TRANSLATE_NOOP("Field", "Rooms"))
                .range(0, 1000)
                .help(QT_TRANSLATE_NOOP("Field", "How many open rooms there are, as far as they fit.")),
            field(&MazeOptions::keys, "keys", QT_TRANSLATE_NOOP("Field", "Doors"))
                .range(0, 6)
                .help(QT_TRANSLATE_NOOP("Field", "How many doors lock the way. Each key lies before its door.")),
            field(&MazeOptions::lights, "lights", QT_TRANSLATE_NOOP("Field", "Lights"))
                .range(0, 1000)
                .help(QT_TRANSLATE_NOOP("Field", "How many lights are spread through it.")),
            field(&MazeOptions::ends, "ends", QT_TRANSLATE_NOOP("Field", "Ends"))
                .choices({{"tokens", QT_TRANSLATE_NOOP("Field", "Player and exit")},
                          {"openings", QT_TRANSLATE_NOOP("Field", "Two openings")}})
                .help(QT_TRANSLATE_NOOP("Field", "What marks the two ends of the way through.")),
            field(&MazeOptions::hasTorch, "torch", QT_TRANSLATE_NOOP("Field", "Torch"))
                .when<MazeOptions>([](const MazeOptions& options) { return options.ends == MazeEnds::Tokens; })
                .help(QT_TRANSLATE_NOOP("Field", "Whether the player carries a light.")),
        });
    return schema;
}

} // namespace gloam
