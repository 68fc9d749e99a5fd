// Replays as JSON. Each function throws Error on failure.
#pragma once

#include "core/base/error.h"
#include "core/sim/replay.h"

namespace gloam {

Replay openReplay(const QString& path, Warnings& warnings);
void saveReplay(const Replay& replay, const QString& path);

QByteArray replayToJson(const Replay& replay);
Replay replayFromJson(const QByteArray& bytes, Warnings& warnings);

/// Sixteen hexadecimal digits, as replays and `gloam simulate` give a hash.
QString hashText(std::uint64_t hash);

} // namespace gloam
