#include "tests/support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace gloam {
namespace {

/// Each folder, with those that it builds on. It may include from them, and from whatever they may include.
const QMap<QString, QStringList> foundations{
    {"core/base", {}},
    {"core/geometry/shapes", {"core/base"}},
    {"core/geometry", {"core/geometry/shapes"}},
    {"core/schema", {"core/base"}},
    {"core/pattern", {"core/schema"}},
    {"core/barrage", {"core/geometry", "core/pattern"}},
    {"core/level", {"core/geometry", "core/pattern"}},
    {"core/sim", {"core/level", "core/barrage"}},
    {"core/sim/replays", {"core/sim"}},
    {"core/files", {"core/sim/replays"}},
    {"core/api", {"core/files"}},
    {"core/render/art", {"core/level", "core/barrage"}},
    {"core/render/raster", {"core/render/art"}},
    {"core/render", {"core/sim/replays", "core/render/raster"}},

    {"core/authoring/qt", {"core/base"}},
    {"core/authoring/edit", {"core/level", "core/authoring/qt"}},
    {"core/authoring/maze", {"core/authoring/edit"}},
    {"core/authoring/solver", {"core/sim/replays"}},
    {"core/authoring/rating", {"core/authoring/solver"}},
    {"core/authoring/audio", {"core/level"}},
    {"core/authoring/checks", {"core/authoring/solver", "core/authoring/audio"}},
    {"core/authoring/exchange/common", {"core/files", "core/authoring/edit", "core/authoring/qt"}},
    {"core/authoring/exchange/bulletml", {"core/authoring/exchange/common"}},
    {"core/authoring/exchange/picture", {"core/authoring/exchange/common"}},
    {"core/authoring/exchange/svg", {"core/authoring/exchange/common"}},
    {"core/authoring/exchange/tiled", {"core/authoring/exchange/common"}},
    {"core/authoring/exchange/vtt", {"core/authoring/exchange/common"}},
    {"core/authoring/exchange",
     {"core/authoring/exchange/bulletml", "core/authoring/exchange/picture", "core/authoring/exchange/svg",
      "core/authoring/exchange/tiled", "core/authoring/exchange/vtt"}},
    {"core/authoring/publish", {"core/render", "core/authoring/checks", "core/authoring/exchange"}},

    {"editor/ui", {"core/schema", "core/authoring/qt"}},
    {"editor/document", {"editor/ui", "core/authoring/exchange"}},
    {"editor/preview", {"editor/document"}},
    {"editor/canvas", {"editor/preview", "core/render"}},
    {"editor/tools/workbench", {"editor/canvas", "core/authoring/audio"}},
    {"editor/tools/gestures", {"editor/tools/workbench"}},
    {"editor/tools/commands", {"editor/tools/gestures"}},
    {"editor/tools", {"editor/tools/commands"}},
    {"editor/forms", {"editor/tools"}},
    {"editor/panels/objects", {"editor/forms", "core/authoring/maze"}},
    {"editor/panels/scripts", {"editor/forms"}},
    {"editor/panels/assets", {"editor/forms", "core/authoring/checks"}},
    {"editor/panels/timeline", {"editor/canvas"}},
    {"editor/panels/analysis", {"editor/canvas", "core/authoring/checks"}},
    {"editor/panels/import", {"editor/forms"}},
    {"editor/panels/rating", {"editor/panels/timeline", "core/authoring/rating"}},
    {"editor/panels/game", {"editor/forms", "editor/panels/rating", "core/authoring/publish"}},
    {"editor/window/commands", {"editor/ui"}},
    {"editor/window/manual", {"editor/ui"}},
    {"editor/window",
     {"editor/window/commands", "editor/window/manual", "editor/panels/objects", "editor/panels/scripts",
      "editor/panels/analysis", "editor/panels/assets", "editor/panels/import", "editor/panels/game"}},

    {"app/game/host", {"core/base"}},
    {"app/game/settings", {"app/game/host", "core/files"}},
    {"app/game/loop", {"app/game/settings", "core/render"}},
    {"app/game", {"app/game/loop"}},
    {"app/desktop/settings", {"app/game/settings", "editor/ui"}},
    {"app/desktop", {"app/game", "app/desktop/settings", "editor/window"}},
    {"app/web/runtime", {"core/base"}},
    {"app/web", {"app/game"}},
    {"app/cli", {"core/authoring/publish", "core/authoring/rating", "core/authoring/maze"}},
    {"app", {"app/desktop", "app/cli"}},
};

/// All that `folder` builds on, directly or not. It is among them only if the graph has a cycle.
QStringList foldersBelow(const QString& folder)
{
    QStringList below = foundations[folder];
    for (qsizetype next = 0; next < below.size(); ++next) {
        below += foundations[below[next]];
        below.removeDuplicates();
    }
    return below;
}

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

private Q_SLOTS:
    void theFoldersFormNoCycle()
    {
        for (const QString& folder : foundations.keys())
            QVERIFY2(!foldersBelow(folder).contains(folder), qPrintable(folder));
    }

    void aFolderIncludesOnlyFromThoseThatItBuildsOn()
    {
        const QRegularExpression include("#include \"((?:core|editor|app|tests)[a-z/]*)/[a-z_0-9.-]+\"");
        QVERIFY(m_sources.size() > 20);
        for (const auto& [path, text] : m_sources.asKeyValueRange()) {
            const QString folder = path.section('/', 0, -2);
            QVERIFY2(foundations.contains(folder), qPrintable(path));
            const QStringList allowed = foldersBelow(folder);
            for (const auto& match : include.globalMatch(text)) {
                const QString used = match.captured(1);
                QVERIFY2(used == folder || allowed.contains(used), qPrintable(path + " includes " + used));
            }
        }
    }

    void theSimulationUsesNoMathsThatVariesBetweenMachines()
    {
        const QRegularExpression call(
            "(std::(a?sin|a?cos|a?tan2?|exp2?|log2?|pow|hypot)|Mul(Add|Sub)|Approximate[A-Za-z]+)[(]");
        for (const auto& [path, text] : m_sources.asKeyValueRange()) {
            if (path.contains(QRegularExpression("^core/(sim|barrage|pattern|geometry)/")))
                QVERIFY2(!text.contains(call), qPrintable(path + " calls " + call.match(text).captured(1)));
        }
    }

    void noThreadLocalIsLeftForMinGwToFreeBeforeItIsDestroyed()
    {
        // These have nothing to destroy, or a destructor that reads no member. Others must come from perThread().
        const QStringList harmless{"app/shutdown.cpp", "core/api/boundary.cpp", "core/api/task_system.h",
                                   "core/base/per_thread.h"};
        for (const auto& [path, text] : m_sources.asKeyValueRange())
            QVERIFY2(!text.contains("thread_local") || harmless.contains(path), qPrintable(path));
    }

private:
    const QMap<QString, QString> m_sources = productSources();
};

GLOAM_SUITE(LayeringTest)

} // namespace gloam

#include "layering_test.moc"
