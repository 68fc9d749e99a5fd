#include "tests/support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace gloam {
namespace {

/// A folder may include itself and those of a lower rank.
const QMap<QString, int> folderRanks{
    {"core/base", 0},     {"core/geometry", 1}, {"core/pattern", 2},   {"core/level", 3},      {"core/sim", 4},
    {"core/formats", 5},  {"core/render", 5},   {"core/analysis", 5},  {"editor/document", 6}, {"editor/preview", 7},
    {"editor/canvas", 8}, {"editor/tools", 9},  {"editor/panels", 10}, {"editor", 11},         {"app/settings", 12},
    {"app/play", 13},     {"app/cli", 14},      {"app", 15},
};

/// The text of every source file of the product, by its path from the root.
QMap<QString, QString> productSources()
{
    const QDir root(GLOAM_SOURCE_DIR);
    QMap<QString, QString> sources;
    for (const char* top : {"core", "editor", "app"}) {
        QDirIterator files(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            if (file.open(QIODevice::ReadOnly))
                sources[root.relativeFilePath(file.fileName())] = QString::fromUtf8(file.readAll());
        }
    }
    return sources;
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderIncludesOnlyFromThoseAboveIt()
    {
        const QRegularExpression include("#include \"((?:core|editor|app|tests)[a-z/]*)/[a-z_0-9.-]+\"");
        QVERIFY(m_sources.size() > 20);
        for (const auto& [path, text] : m_sources.asKeyValueRange()) {
            const QString folder = path.section('/', 0, -2);
            QVERIFY2(folderRanks.contains(folder), qPrintable(path));
            for (const auto& match : include.globalMatch(text)) {
                const QString used = match.captured(1);
                QVERIFY2(used == folder || folderRanks.value(used, INT_MAX) < folderRanks[folder],
                         qPrintable(path + " includes " + used));
            }
        }
    }

    void theSimulationUsesNoMathsThatVariesBetweenMachines()
    {
        const QRegularExpression call(
            "(std::(a?sin|a?cos|a?tan2?|exp2?|log2?|pow|hypot)|Mul(Add|Sub)|Approximate[A-Za-z]+)[(]");
        for (const auto& [path, text] : m_sources.asKeyValueRange()) {
            if (path.startsWith("core/sim/") || path.startsWith("core/pattern/") || path.startsWith("core/geometry/"))
                QVERIFY2(!text.contains(call), qPrintable(path + " calls " + call.match(text).captured(1)));
        }
    }

private:
    const QMap<QString, QString> m_sources = productSources();
};

GLOAM_SUITE(LayeringTest)

} // namespace gloam

#include "layering_test.moc"
