#include "core/files/presets.h"
#include "tests/support/patterns.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gloam {

class PresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFileIsListedOnceWithItsCaptions()
    {
        Strings files;
        for (const Preset& preset : presets()) {
            files.append(preset.name + ".json");
            QVERIFY(!preset.title.empty() && preset.description.ends_with('.'));
            QVERIFY(preset.pattern.params.size() >= 2);
        }
        std::ranges::sort(files);
        QCOMPARE(toQt(files), QDir(":/patterns").entryList());
        QVERIFY(files.size() >= 20);
    }

    void everyPresetFiresAndEachHarderSettingFiresMore()
    {
        for (const Preset& preset : presets()) {
            int easier = 0;
            for (const Difficulty difficulty : difficulties) {
                test::Volley volley({{preset.name, preset.pattern}}, preset.name, Tuning::of(difficulty));
                volley.around.arena = Box::around({0, 0}, 400);
                volley.after(900);
                QVERIFY2(volley.total.shots > easier, preset.name.c_str());
                easier = volley.total.shots;
            }
        }
    }
};

GLOAM_SUITE(PresetsTest)

} // namespace gloam

#include "presets_test.moc"
