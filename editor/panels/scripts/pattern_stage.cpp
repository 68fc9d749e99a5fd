#include "editor/panels/scripts/pattern_stage.h"

#include "core/authoring/qt/conversions.h"
#include "editor/document/document.h"
#include "editor/panels/scripts/stage_view.h"
#include "editor/preview/preview.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace gloam {

PatternStage::PatternStage(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_failure(plainLabel({}, "error"))
{
    m_playhead.setLength(30 * ticksPerSecond);
    auto* panes = new QHBoxLayout;
    panes->setSpacing(2);
    for (StageView*& view : m_views) {
        view = new StageView;
        panes->addWidget(view, 1);
        connect(view, &StageView::arrived, this, &PatternStage::takeArrival);
        connect(view, &StageView::standInMoved, this, [this](Vec2 place) {
            m_standIn = place;
            m_restart.request();
        });
    }
    m_failure->setObjectName("failure");
    m_failure->hide();
    m_inLevel = makeSwitch("in-level", tr("Show it in the level, among the walls"));
    m_paths = makeSwitch("paths", tr("Show the bullets' paths"));
    m_allDifficulties = makeSwitch("columns", tr("Show the three difficulties side by side"));
    QLayout* controls = rowOf({{makeClock(), 1}, m_inLevel, m_paths, m_allDifficulties}, {.spacing = 0});
    columnIn(this, {m_failure, {panes, 1}, controls}, {.margins = {}, .spacing = 2});

    const auto restartSoon = [this] { m_restart.request(); };
    connect(&document, &Document::aboutToChange, this, &PatternStage::release);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.isReset)
            m_standIn = {};
        m_restart.request();
    });
    connect(&document, &Document::selectionChanged, this, restartSoon);
    connect(&preview, &Preview::difficultyChanged, this, restartSoon);
    connect(&m_playhead, &Playhead::moved, this, &PatternStage::seekPlayhead);
}

QLayout* PatternStage::makeClock()
{
    QToolButton* play =
        iconButton("play", tr("Play or pause the preview"), [this] { m_playhead.setPlaying(!m_playhead.isPlaying()); });
    QToolButton* again = iconButton("rewind", tr("Play the preview from its start"), [this] {
        m_playhead.seek(0);
        m_playhead.setPlaying(true);
    });
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Tick"));
    slider->setPageStep(ticksPerSecond);
    slider->setRange(0, m_playhead.length());
    slider->setValue(m_playhead.tick());
    connect(slider, &QSlider::valueChanged, &m_playhead, &Playhead::seek);
    connect(&m_playhead, &Playhead::moved, this, [this, slider] { slider->setValue(m_playhead.tick()); });
    connect(&m_playhead, &Playhead::settingsChanged, this,
            [this, play] { play->setIcon(icon(m_playhead.isPlaying() ? "pause" : "play")); });
    return rowOf({again, play, {slider, 1}}, {.spacing = 0});
}

QToolButton* PatternStage::makeSwitch(const QString& iconName, const QString& text)
{
    QToolButton* button = iconButton(iconName, text, [this] { m_restart.request(); });
    button->setCheckable(true);
    return button;
}

void PatternStage::setSubject(const StageSubject& subject)
{
    if (m_subject == subject)
        return;
    m_subject = subject;
    m_standIn.reset();
    m_playhead.seek(m_playhead.isPlaying() ? 0 : Playhead::restingTick);
    m_restart.request();
}

void PatternStage::release()
{
    for (StageView* view : m_views)
        view->seeker().clear();
}

void PatternStage::restart()
{
    release();
    const bool isInLevel = m_inLevel->isChecked();
    StageScene scene = sceneOf(m_subject, m_document.level(), m_document.selection(), isInLevel);
    const WallIndex walls = isInLevel ? m_document.wallIndex() : WallIndex(scene.level.size);
    const Vec2 place = m_standIn.value_or(scene.standIn);
    scene.standIn = {std::clamp(place.x, scene.view.min.x, scene.view.max.x),
                     std::clamp(place.y, scene.view.min.y, scene.view.max.y)};
    for (const Difficulty difficulty : difficulties) {
        StageView* view = m_views[std::size_t(difficulty)];
        view->setVisible(m_allDifficulties->isChecked() || difficulty == m_preview.difficulty());
        if (view->isVisible())
            view->load(scene, walls, {.difficulty = difficulty, .forcedSignals = m_preview.forcedSignals()},
                       m_paths->isChecked());
    }
    seekPlayhead();
}

void PatternStage::seekPlayhead()
{
    for (StageView* view : m_views) {
        if (view->seeker().isLoaded())
            view->seeker().seek(m_playhead.tick());
    }
    takeArrival();
}

void PatternStage::takeArrival()
{
    m_playhead.setHeld(std::ranges::any_of(m_views, [](StageView* view) { return view->seeker().isSeeking(); }));
    const auto failed =
        std::ranges::find_if(m_views, [](StageView* view) { return !view->seeker().failure().empty(); });
    m_failure->setText(failed == m_views.end() ? QString() : toQt((*failed)->seeker().failure()));
    m_failure->setVisible(failed != m_views.end());
}

void PatternStage::showEvent(QShowEvent* /*event*/)
{
    m_restart.request();
}

void PatternStage::hideEvent(QHideEvent* /*event*/)
{
    m_playhead.setPlaying(false);
    release();
}

} // namespace gloam
