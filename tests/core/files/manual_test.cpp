#include "core/files/json.h"
#include "core/files/replay_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gloam {

using namespace test;

class ManualTest : public QObject {
    Q_OBJECT

    static Warnings load(const QString& example)
    {
        Warnings warnings;
        if (example.contains("gloam-replay"))
            replayFromJson(example.toUtf8(), warnings);
        else
            warnings = opened(example.toUtf8()).warnings;
        return warnings;
    }

private slots:
    void everyExampleOfAFileLoadsWithNoWarning()
    {
        const QRegularExpression block("```json\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        int examples = 0;
        for (const QFileInfo& page : QDir(GLOAM_SOURCE_DIR "/docs").entryInfoList({"*.md"})) {
            for (const QRegularExpressionMatch& match :
                 block.globalMatch(QString::fromUtf8(readFile(page.filePath())))) {
                Warnings faults;
                const QString error = errorFrom([&] { faults = load(match.captured(1)); });
                QVERIFY2(error.isEmpty() && faults.isEmpty(),
                         qPrintable(page.fileName() + ": " + error + faults.join('\n')));
                ++examples;
            }
        }
        QVERIFY(examples >= 3);
    }

    void thePageOnTheFormatNamesEveryKeyOfItsObjects()
    {
        const QByteArray page = readFile(GLOAM_SOURCE_DIR "/docs/level-format.md");
        for (const Schema* schema :
             {&Level::schema(), &Rules::schema(), &Layer::schema(), &Wall::schema(), &Polygon::schema(),
              &Light::schema(), &Token::schema(), &Emitter::schema(), &Launcher::schema()}) {
            for (const Field& field : schema->fields)
                QVERIFY2(page.contains(('`' + textOf(field.name) + '`').toUtf8()), qPrintable(textOf(field.name)));
        }
    }
};

GLOAM_SUITE(ManualTest)

} // namespace gloam

#include "manual_test.moc"
