// A key known by its place on the keyboard, which neither Shift nor the layout changes.
#pragma once

#include "core/schema/schema.h"

namespace gloam {

struct PhysicalKey {
    std::string name; // in English, as Qt spells it: "W", "Up", "Shift", "Return", "Esc"; it may be empty
    int scanCode = 0; // 0 stands for whichever keys have that name, such as both Shifts
    Properties properties;

    /// The key that lies where a US keyboard has `letter`.
    static PhysicalKey placedLike(char letter);

    /// Goes by scan code where both have one, and else by name.
    bool isSameAs(const PhysicalKey& other) const;
    /// What is printed on the key, or else its name in the user's language.
    std::string label() const;

    static const Schema& schema();
    friend bool operator==(const PhysicalKey&, const PhysicalKey&) = default;
};

} // namespace gloam
