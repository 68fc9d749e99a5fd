#include "core/authoring/exchange/open_level.h"
#include "core/files/pattern_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class PatternFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPatternIsSavedWithWhatItCallsAndNothingElse()
    {
        const auto calling = [](const char* name) {
            return Pattern{.steps = {{.kind = StepKind::Call, .pattern = name}}};
        };
        const Patterns patterns{{"top", calling("middle")}, {"middle", calling("end")}, {"end", {}}, {"other", {}}};
        const Folder folder;
        savePattern("top", {.patterns = patterns}, folder / "top.json");
        Warnings warnings;
        const PatternFile file = openPattern(folder / "top.json", warnings);
        QCOMPARE(file.main, "top");
        QCOMPARE(file.patterns.keys(), (Strings{"end", "middle", "top"}));

        const OpenedLevel asLevel = openLevel(folder / "top.json");
        QVERIFY(asLevel.isImported);
        QCOMPARE(asLevel.level.emitters.value(0).pattern, "top");
    }

    void theMainPatternMustBeThere()
    {
        const std::string bytes = quoted("{'format': 'gloam-pattern', 'version': 1, 'main': 'a', 'patterns': {}}");
        QCOMPARE(errorFrom([&] { opened(bytes); }), "map: main: there is no pattern \"a\"");
    }
};

GLOAM_SUITE(PatternFileTest)

} // namespace gloam

#include "pattern_file_test.moc"
