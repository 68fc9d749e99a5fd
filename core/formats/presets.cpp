#include "core/formats/presets.h"

#include "core/formats/pattern_file.h"

#include <QCoreApplication>

#include <array>

namespace gloam {
namespace {

struct PresetCaption {
    const char* name;
    const char* title;
    const char* description;
};

constexpr auto presetCaptions = std::to_array<PresetCaption>({
    {"single", QT_TRANSLATE_NOOP("Preset", "Single"),
     QT_TRANSLATE_NOOP("Preset", "One bullet after another, the way the emitter points.")},
    {"ring", QT_TRANSLATE_NOOP("Preset", "Ring"),
     QT_TRANSLATE_NOOP("Preset", "Even rings, each filling the gaps of the last.")},
    {"spiral", QT_TRANSLATE_NOOP("Preset", "Spiral"), QT_TRANSLATE_NOOP("Preset", "Arms that wind round and round.")},
});

} // namespace

QList<Preset> presets()
{
    QList<Preset> all;
    for (const PresetCaption& caption : presetCaptions) {
        all.append({caption.name, QCoreApplication::translate("Preset", caption.title),
                    QCoreApplication::translate("Preset", caption.description), presetPattern(caption.name)});
    }
    return all;
}

Pattern presetPattern(const QString& name)
{
    Warnings warnings;
    return openPattern(":/patterns/" + name + ".json", warnings).patterns[name];
}

} // namespace gloam
