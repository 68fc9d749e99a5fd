// The sizes past which input is refused. docs/level-format.md lists them for users.
#pragma once

#include <cstdint>

namespace gloam::limits {

constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
constexpr int arenaSide = 65'536;
constexpr double coordinate = 1e9; // how far from the origin a point may lie
constexpr int segments = 1'000'000;
constexpr int crossings = 4'000'000;
constexpr int mazeCells = 1'000'000;
constexpr int nesting = 64;
constexpr int imageSide = 16'384;
constexpr std::int64_t imagePixels = 128'000'000;
constexpr int liveBullets = 1'000'000;
constexpr int scripts = 750'000;           // that run at once, or have just ended
constexpr int scriptVariables = 8'000'000; // of all of them together
constexpr int stepsPerTick = 10'000'000;
constexpr int ticks = 1'000'000'000; // the latest tick that a file may name
constexpr double speed = 1000;       // pixels a tick

} // namespace gloam::limits
