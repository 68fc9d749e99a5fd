#include "editor/window/playtester.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/sim/replays/replay.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"

namespace gloam {

Playtester::Playtester(Host& host, Document& document, Preview& preview)
    : m_host(host), m_document(document), m_preview(preview)
{
}

Playtester::~Playtester()
{
    delete m_view; // while the document that it plays is still there
}

PlaytestStart Playtester::fromStart() const
{
    PlaytestStart start;
    start.leadIn.options.difficulty = m_preview.difficulty();
    start.leadIn.options.from = m_preview.focusedPhase();
    start.silentWaves = m_preview.silentWaves();
    return start;
}

PlaytestStart Playtester::fromPlayhead(std::optional<Vec2> playerAt) const
{
    PlaytestStart start = fromStart();
    start.tick = m_preview.tick();
    RunOptions& options = start.leadIn.options;
    if (m_preview.isShowingRun()) {
        const PreviewSource run = m_preview.source();
        start.level = run.level;
        start.leadIn = run.replay;
        if (run.replay.ticks) // its last tick may have ended the game
            start.tick = std::min(start.tick, std::max(*run.replay.ticks - 1, 0));
        options.startTick = std::min(options.startTick, start.tick);
    } else {
        options.startTick = start.tick;
        options.startAt = playerAt;
        options.pressesOn = true;
    }
    return start;
}

PlaytestView& Playtester::start(const PlaytestStart& start, QWidget* parent)
{
    m_preview.playhead().setPlaying(false);
    m_document.dropDraft();
    m_startTick = start.tick;
    m_view = m_host.createPlaytest(m_document, start, parent);
    connect(m_view, &PlaytestView::wallDrawn, this, &Playtester::keepWall);
    connect(m_view, &PlaytestView::finished, this, &Playtester::stop);
    return *m_view;
}

void Playtester::stop()
{
    PlaytestView* view = std::exchange(m_view, nullptr);
    if (!view)
        return;
    view->disconnect(this);
    m_preview.showRun(view->playedLevel(), view->recording());
    m_preview.playhead().seek(std::max(m_preview.tick(), m_startTick));
    emit stopped();
    view->deleteLater();
}

/// Nobody can choose a layer in the middle of a run, so any that takes edits will do before the wall is refused.
Id Playtester::layerForWalls() const
{
    List<Id> layers{m_document.currentLayer(), noId};
    for (const Layer& layer : m_document.level().layers)
        layers.append(layer.id);
    const Id* found = std::ranges::find_if(layers, [this](Id layer) { return m_document.isLayerEditable(layer); });
    if (found == layers.end())
        throw Error(fromQt(tr("The wall is not kept, as every layer is hidden or locked.")));
    return *found;
}

void Playtester::keepWall(const Points& points)
{
    try {
        Wall wall{.points = points};
        wall.layer = layerForWalls();
        m_document.editPart(tr("Draw wall"), {}, [&](Level& level) { level.walls.append(wall); });
    } catch (const Error& error) {
        emit refused(toQt(error.cause()));
    }
}

} // namespace gloam
