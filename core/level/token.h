// The player's start, exits, keys and pickups. Each is drawn as a regular polygon and collides as a circle.
#pragma once

#include "core/level/object.h"

#include <optional>

namespace gloam {

enum class TokenKind { Player, Exit, Key, Health, Bonus };

enum class PlayerLook { Polygon, Ship };

struct Token : Object {
    static constexpr Traits traits{Geometry::Point, Indexed::No, Scheduled::No,
                                   Movable::Yes,    Barrier::No, Pictorial::No};

    TokenKind kind = TokenKind::Player;
    Vec2 at;
    double radius = 10;
    std::optional<int> sides;   // see sidesOf()
    std::optional<Color> color; // see colorOf()
    std::string sprite;
    std::string key;
    std::optional<int> amount; // see amountOf()

    PlayerLook look = PlayerLook::Polygon;
    double speed = 8;
    double focusSpeed = 3.2;
    double hitRadius = 7.25;
    double grazeRadius = 22.4;
    std::string shot; // the pattern that runs while they hold fire
    std::string bomb; // and the one that a bomb starts

    static const Schema& schema();
    friend bool operator==(const Token&, const Token&) = default;
};

/// The description of Token::kind, which has the keyword and the label of each.
const Field& tokenKindField();

// The token's own value, or else the usual one for its kind.
int sidesOf(const Token& token);
Color colorOf(const Token& token);
/// The health or score that a pickup gives.
int amountOf(const Token& token);

/// The colour of a key and its doors: the one it is named after, such as "red", or else one that follows from the name.
Color keyColor(const std::string& key);

} // namespace gloam
