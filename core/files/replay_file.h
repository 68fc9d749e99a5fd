// Replays as JSON. Each function throws Error on failure.
#pragma once

#include "core/base/error.h"
#include "core/sim/replays/replay.h"

namespace gloam {

Replay openReplay(const std::string& path, Warnings& warnings);
void saveReplay(const Replay& replay, const std::string& path);

std::string replayToJson(const Replay& replay);
Replay replayFromJson(std::string_view bytes, Warnings& warnings);

/// Sixteen hexadecimal digits, as replays and `gloam simulate` give a hash.
std::string hashText(std::uint64_t hash);

} // namespace gloam
