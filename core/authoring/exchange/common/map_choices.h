// What becomes of each layer and kind of object of an imported map: as guessed, and as the user chooses.
#pragma once

#include "core/base/dictionary.h"

#include <array>

namespace gloam {

enum class MapUse {
    Solid,
    Art,
    Zone,
    LeftOut,
    Object, // one of Gloam's own, such as the player or a light. It is guessed, and never chosen
};

constexpr std::array<MapUse, 4> choosableUses{MapUse::Solid, MapUse::Art, MapUse::Zone, MapUse::LeftOut};

/// As options and files name it.
std::string_view keywordOf(MapUse use);
/// Translated.
std::string labelOf(MapUse use);

/// A layer, or the objects of one kind in it.
struct MapPart {
    std::string layer;
    std::string kind;                      // empty for the whole layer
    std::array<std::int64_t, 5> guessed{}; // how many of its tiles or objects, by MapUse
    std::optional<MapUse> chosen;          // for it, or for its layer or its kind

    /// "layer" or "layer/kind".
    std::string name() const { return kind.empty() ? layer : layer + '/' + kind; }
    /// Whether a choice under that name is one for it.
    bool isCalled(const std::string& other) const;
    /// Whether there is more than one guess for it.
    bool isMixed() const;
    /// Such as "solid", or "solid (15), art (5)". Translated.
    std::string guessText() const;
};

class MapChoices {
public:
    /// `name` is a part's, or a kind's in whichever layer, in any letter case. No use goes back to the guess.
    void choose(const std::string& name, std::optional<MapUse> use);
    /// What was chosen under just that name.
    std::optional<MapUse> chosenAs(const std::string& name) const;
    /// The choice for the part itself, or else for its kind, or else for its layer.
    std::optional<MapUse> chosenFor(const MapPart& part) const;
    const Dictionary<MapUse>& all() const { return m_uses; }

    bool hasTorch = false; // the map is dark, and the player carries a light

private:
    Dictionary<MapUse> m_uses;
};

} // namespace gloam
