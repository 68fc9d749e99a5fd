// The sizes past which input is refused. docs/level-format.md lists them for users.
#pragma once

#include <cstdint>

namespace gloam::limits {

constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
constexpr int arenaSide = 65'536;
constexpr double coordinate = 1e9; // how far from the origin a point may lie
constexpr double wallWidth = 1000;
constexpr int segments = 1'000'000;
constexpr int faces = 4'000'000; // the straight pieces of the outlines of solid walls
constexpr int crossings = 4'000'000;
constexpr int mazeCells = 1'000'000;
constexpr int gameLevels = 1000;
constexpr int nesting = 64;
// Of other tools' files. They keep what reading one takes under 1 GiB.
constexpr std::int64_t mapTextBytes = std::int64_t{80} << 20; // in JSON, apart from images and packed tiles
constexpr int mapValues = 12'000'000;                         // in JSON, keys included
constexpr std::int64_t xmlBytes = std::int64_t{64} << 20;
constexpr int xmlNodes = 2'000'000; // elements and attributes
constexpr int mapObjects = 500'000;
constexpr std::int64_t mapCells = std::int64_t{1} << 26;
constexpr std::int64_t mapPropertyLetters = 80'000'000;
constexpr int imageSide = 16'384;
constexpr std::int64_t imagePixels = 128'000'000;
constexpr std::int64_t allImagePixels = 256'000'000; // of the different images of a level together
constexpr std::int64_t soundBytes = std::int64_t{64} << 20;
constexpr int soundSeconds = 1200;
// Of all the sounds that a level uses. They are held decoded, at 10 MiB a minute, and a small file can hold many.
constexpr int allSoundMinutes = 60;
constexpr std::int64_t assetBytes = std::int64_t{128} << 20; // of the files of a level's sprites and sounds together
constexpr int frames = 4096;                                 // that a sprite lists
constexpr int bulletSprites = 512;                           // different ones; see BulletLook
constexpr int liveBullets = 1'000'000;
constexpr int lasers = 20'000;
constexpr int scripts = 1 << 20;           // that run at once, or have just ended
constexpr int branches = 250'000;          // of parallel steps, among them
constexpr int scriptVariables = 1'500'000; // of all of them together
constexpr int bouncingLifetime = 1200;     // ticks, for a bouncing bullet that is given none
constexpr int stepsPerTick = 10'000'000;
// In a live run. It is about half a second, and twice what the limit on steps allows.
constexpr std::int64_t tickWork = 500'000'000;
constexpr int ticks = 1'000'000'000; // the latest tick that a file may name
constexpr double speed = 1000;       // pixels a tick

} // namespace gloam::limits
