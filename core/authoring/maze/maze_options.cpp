#include "core/authoring/maze/maze.h"
#include "core/schema/describe.h"

namespace gloam {

const Schema& MazeOptions::schema()
{
    static const Schema schema = describe<MazeOptions>(
        "maze", TRANSLATABLE("Field", "Maze"),
        {
            field(&MazeOptions::shape, "grid", TRANSLATABLE("Field", "Grid"))
                .choices({{"square", TRANSLATABLE("Field", "Square")},
                          {"hexagonal", TRANSLATABLE("Field", "Hexagonal")},
                          {"circular", TRANSLATABLE("Field", "Circular")}})
                .help(TRANSLATABLE("Field", "The shape of the cells.")),
            field(&MazeOptions::algorithm, "algorithm", TRANSLATABLE("Field", "Passages"))
                .choices({{"winding", TRANSLATABLE("Field", "Long and winding")},
                          {"straight", TRANSLATABLE("Field", "Long and straight")},
                          {"branching", TRANSLATABLE("Field", "Short and branching")},
                          {"even", TRANSLATABLE("Field", "An even mix")}})
                .help(TRANSLATABLE("Field", "The texture of the passages.")),
            field(&MazeOptions::seed, "seed", TRANSLATABLE("Field", "Seed"))
                .range(0, std::numeric_limits<int>::max())
                .help(TRANSLATABLE("Field", "The same seed gives the same maze.")),
            field(&MazeOptions::corridor, "corridor", TRANSLATABLE("Field", "Corridor"))
                .pixels(24, 4096)
                .help(TRANSLATABLE("Field", "The width of the narrowest gap, in pixels.")),
            field(&MazeOptions::loops, "loops", TRANSLATABLE("Field", "Loops"))
                .range(0, 1)
                .help(TRANSLATABLE("Field", "The fraction of dead ends that are opened, from 0 to 1.")),
            field(&MazeOptions::rooms, "rooms", TRANSLATABLE("Field", "Rooms"))
                .range(0, 1000)
                .help(TRANSLATABLE("Field", "How many open rooms there are, as far as they fit.")),
            field(&MazeOptions::keys, "keys", TRANSLATABLE("Field", "Doors"))
                .range(0, 6)
                .help(TRANSLATABLE("Field", "How many doors lock the way. Each key lies before its door.")),
            field(&MazeOptions::lights, "lights", TRANSLATABLE("Field", "Lights"))
                .range(0, 1000)
                .help(TRANSLATABLE("Field", "How many lights are spread through it.")),
            field(&MazeOptions::ends, "ends", TRANSLATABLE("Field", "Ends"))
                .choices({{"tokens", TRANSLATABLE("Field", "Player and exit")},
                          {"openings", TRANSLATABLE("Field", "Two openings")}})
                .help(TRANSLATABLE("Field", "What marks the two ends of the way through.")),
            field(&MazeOptions::hasTorch, "torch", TRANSLATABLE("Field", "Torch"))
                .when<MazeOptions>([](const MazeOptions& options) { return options.ends == MazeEnds::Tokens; })
                .help(TRANSLATABLE("Field", "Whether the player carries a light.")),
        });
    return schema;
}

} // namespace gloam
