#include "core/files/presets.h"
#include "tests/support/patterns.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gloam {

class PresetsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFileIsListedOnceWithItsCaptions()
    {
        QStringList files;
        for (const Preset& preset : presets()) {
            files += preset.name + ".json";
            QVERIFY(!preset.title.isEmpty() && preset.description.endsWith('.'));
            QVERIFY(preset.pattern.params.size() >= 2);
        }
        files.sort();
        QCOMPARE(files, QDir(":/patterns").entryList());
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
                QVERIFY2(volley.total.shots > easier, qPrintable(preset.name));
                easier = volley.total.shots;
            }
        }
    }
};

GLOAM_SUITE(PresetsTest)

} // namespace gloam

#include "presets_test.moc"
