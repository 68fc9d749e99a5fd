// All that a player does on one tick.
#pragma once

#include "core/base/vec2.h"

#include <QFlags>
#include <QString>

#include <optional>

namespace gloam {

/// Invulnerable is a playtest's switch. It is held like a key, so that replays carry it.
enum class Control { Up = 1, Down = 2, Left = 4, Right = 8, Focus = 16, Invulnerable = 32 };
Q_DECLARE_FLAGS(Controls, Control)
Q_DECLARE_OPERATORS_FOR_FLAGS(Controls)

struct Input {
    Controls held;
    /// From the player to the pointer; see aimAlong(). Leave it unset unless usesAim(), to keep replays short.
    std::optional<int> aim;

    friend bool operator==(const Input&, const Input&) = default;
};

/// The direction of `vector` in whole degrees, from 0 to 359.
int aimAlong(Vec2 vector);

/// A unit vector, or zero. Opposite controls cancel.
Vec2 movementOf(Controls held);

/// As in replay files: "right down focus".
QString controlsText(Controls held);
/// Takes any order, spacing and letter case. Throws an Error that names an unknown word.
Controls parseControls(const QString& text);

} // namespace gloam
