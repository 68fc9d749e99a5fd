#include "editor/panels/scripts/pattern_stage.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/palette.h"
#include "editor/document/document.h"
#include "editor/panels/scripts/stage_view.h"
#include "editor/preview/preview.h"
#include "editor/ui/controls.h"
#include "editor/ui/theme.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace gloam {

PatternStage::PatternStage(Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_failure(plainLabel({}, "error"))
{
    auto* panes = new QHBoxLayout;
    panes->setSpacing(2);
    for (StageView*& view : m_views) {
        view = new StageView;
        panes->addWidget(view, 1);
        connect(view, &StageView::arrived, this, &PatternStage::showFailure);
        connect(view, &StageView::standInMoved, this, [this](Vec2 place) {
            m_standIn[m_inLevel->isChecked()] = place;
            m_restart.start();
        });
    }
    m_failure->setObjectName("failure");
    m_failure->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(makeControls());
    column->addWidget(m_failure);
    column->addLayout(panes, 1);

    const auto restartSoon = [this] { m_restart.start(); };
    connect(&document, &Document::aboutToChange, this, &PatternStage::release);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.isReset)
            m_standIn = {};
        m_restart.start();
    });
    connect(&document, &Document::selectionChanged, this, restartSoon);
    connect(&preview, &Preview::difficultyChanged, this, restartSoon);
    connect(&preview.playhead(), &Playhead::moved, this, &PatternStage::seekPlayhead);
}

QLayout* PatternStage::makeControls()
{
    Playhead& playhead = m_preview.playhead();
    QToolButton* play = iconButton("play", tr("Play or pause the preview"),
                                   [&playhead] { playhead.setPlaying(!playhead.isPlaying()); });
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Tick"));
    slider->setPageStep(ticksPerSecond);
    const auto follow = [&playhead, slider] {
        const QSignalBlocker playheadIsThereAlready(slider);
        const TickRange range = playhead.loop().value_or(TickRange{0, playhead.length()});
        slider->setRange(range.first, range.last);
        slider->setValue(playhead.tick());
    };
    connect(slider, &QSlider::valueChanged, &playhead, &Playhead::seek);
    connect(&playhead, &Playhead::moved, this, follow);
    connect(&playhead, &Playhead::settingsChanged, this, [&playhead, play, follow] {
        play->setIcon(icon(playhead.isPlaying() ? "pause" : "play"));
        follow();
    });
    follow();

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(play);
    row->addWidget(slider, 1);
    const auto addSwitch = [&](const QString& iconName, const QString& text) {
        QToolButton* button = iconButton(iconName, text, [this] { m_restart.start(); });
        button->setCheckable(true);
        row->addWidget(button);
        return button;
    };
    m_inLevel = addSwitch("in-level", tr("Show it in the level, among the walls"));
    m_paths = addSwitch("paths", tr("Show the bullets' paths"));
    m_allDifficulties = addSwitch("columns", tr("Show the three difficulties side by side"));
    return row;
}

void PatternStage::setPattern(const std::string& name)
{
    m_pattern = name;
    m_restart.start();
}

StageScene PatternStage::sceneAlone() const
{
    // A selected emitter lends its own parameters and direction.
    const Emitter* selected = m_document.find<Emitter>(m_document.selection().value(0));
    const Emitter model = selected && selected->pattern == m_pattern ? *selected : Emitter{};
    Level level{.size = {600, 600}, .ambient = {255, 255, 255}, .floor = palette::field};
    level.patterns = m_document.level().patterns;
    level.emitters = {{{.id = 1}, level.size / 2, m_pattern, model.params, model.direction}};
    return {level, WallIndex(level.size), level.arena(), {300, 540}};
}

StageScene PatternStage::sceneInLevel() const
{
    Level level = m_document.level();
    level.waves.clear();
    level.emitters.removeIf([&](const Emitter& emitter) { return emitter.pattern != m_pattern; });
    if (level.emitters.isEmpty())
        level.emitters = {{.at = level.size / 2, .pattern = m_pattern}};
    const List<Emitter>& emitters = level.emitters;
    const Emitter* selected =
        std::ranges::find_if(emitters, [&](const Emitter& each) { return m_document.isSelected(each.id); });
    const Vec2 source = (selected == emitters.end() ? emitters.first() : *selected).at;
    const Box view = viewAround(level, source);
    const Token* player = findToken(level, TokenKind::Player);
    const Vec2 standIn = player && view.contains(player->at) ? player->at : lerp(source, view.max, 0.5);
    return {level, m_document.wallIndex(), view, standIn};
}

void PatternStage::release()
{
    for (StageView* view : m_views)
        view->seeker().clear();
}

void PatternStage::restart()
{
    release();
    if (!isVisible())
        return;
    StageScene scene = m_inLevel->isChecked() ? sceneInLevel() : sceneAlone();
    const Vec2 place = m_standIn[m_inLevel->isChecked()].value_or(scene.standIn);
    scene.standIn = {std::clamp(place.x, scene.view.min.x, scene.view.max.x),
                     std::clamp(place.y, scene.view.min.y, scene.view.max.y)};
    for (const Difficulty difficulty : difficulties) {
        StageView* view = m_views[std::size_t(difficulty)];
        view->setVisible(m_allDifficulties->isChecked() || difficulty == m_preview.difficulty());
        if (view->isVisible())
            view->load(scene, difficulty, m_paths->isChecked());
    }
    seekPlayhead();
}

void PatternStage::seekPlayhead()
{
    for (StageView* view : m_views) {
        if (view->seeker().isLoaded())
            view->seeker().seek(m_preview.tick());
    }
}

void PatternStage::showFailure()
{
    const auto failed =
        std::ranges::find_if(m_views, [](StageView* view) { return !view->seeker().failure().empty(); });
    m_failure->setText(failed == m_views.end() ? QString() : toQt((*failed)->seeker().failure()));
    m_failure->setVisible(failed != m_views.end());
}

void PatternStage::showEvent(QShowEvent* /*event*/)
{
    m_restart.start();
}

void PatternStage::hideEvent(QHideEvent* /*event*/)
{
    release();
}

} // namespace gloam
