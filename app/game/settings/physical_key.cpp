#include "app/game/settings/physical_key.h"

#include "app/game/host/host.h"
#include "core/schema/describe.h"

namespace gloam {

PhysicalKey PhysicalKey::placedLike(char letter)
{
    return {std::string(1, letter), host::scanCodeOf(letter)};
}

bool PhysicalKey::isSameAs(const PhysicalKey& other) const
{
    return scanCode != 0 && other.scanCode != 0 ? scanCode == other.scanCode
                                                : lowercased(name) == lowercased(other.name);
}

std::string PhysicalKey::label() const
{
    static const Dictionary<std::string> arrows{{"Up", "↑"}, {"Down", "↓"}, {"Left", "←"}, {"Right", "→"}};
    const std::string known = arrows.value(name, host::keyLabel(name, scanCode));
    return known.empty() ? translate("Controls", "Key %1").arg(scanCode) : known;
}

const Schema& PhysicalKey::schema()
{
    static const Schema schema = describe<PhysicalKey>(
        "key", "",
        {
            field(&PhysicalKey::name, "name", "").required(),
            field(&PhysicalKey::scanCode, "scan_code", "").range(0, std::numeric_limits<int>::max()),
        });
    return schema;
}

} // namespace gloam
