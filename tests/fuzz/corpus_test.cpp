#include "core/base/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace gloam {

using namespace test;

class CorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noInputOfTheCorpusDoesHarm_data()
    {
        QTest::addColumn<QFileInfo>("file");
        for (QDirIterator files(GLOAM_SOURCE_DIR "/tests/fuzz/corpus", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.dir().dirName() + '/' + file.fileName())) << file;
        }
    }

    void noInputOfTheCorpusDoesHarm()
    {
        QFETCH(QFileInfo, file);
        const bool isAccepted = exercise(fromQt(file.dir().dirName()), readFile(fromQt(file.filePath())));
        QCOMPARE(isAccepted, !file.fileName().startsWith("refused-"));
    }
};

GLOAM_SUITE(CorpusTest)

} // namespace gloam

#include "corpus_test.moc"
