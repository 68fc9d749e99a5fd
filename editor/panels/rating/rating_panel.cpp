#include "editor/panels/rating/rating_panel.h"

#include "core/sim/player_rules.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/rating/danger_layout.h"
#include "editor/panels/rating/rating_overlay.h"
#include "editor/panels/rating/rating_table.h"
#include "editor/panels/rating/rating_text.h"
#include "editor/panels/rating/skill_table.h"
#include "editor/panels/rating/tune_dialog.h"
#include "editor/panels/timeline/timeline_view.h"
#include "editor/preview/preview.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"

#include <QComboBox>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>
#include <QToolTip>

namespace gloam {

RatingPanel::RatingPanel(Canvas& canvas, Preview& preview, TimelineView& timeline)
    : m_document(canvas.document()),
      m_preview(preview),
      m_timeline(&timeline),
      m_ratings(m_document, preview),
      m_overlay(new RatingOverlay(canvas)),
      m_figure(new QComboBox),
      m_progress(new QProgressBar),
      m_table(new RatingTable),
      m_details(new QTabWidget),
      m_skills(new SkillTable),
      m_findingList(new QListWidget)
{
    layOut();
    connect(&m_ratings, &LevelRatings::changed, this, &RatingPanel::refresh);
    connect(&preview, &Preview::timelineChanged, this, &RatingPanel::showCurve);
    connect(m_figure, &QComboBox::currentIndexChanged, this, &RatingPanel::refresh);
    connect(m_table, &RatingTable::chosen, this, [this](int row, Difficulty difficulty) {
        const std::optional<PhaseStart> phase = m_ratings.parts()[row].phase; // the parts are listed anew meanwhile
        showInPreview(phase, difficulty);
    });
    connect(m_table, &RatingTable::playRequested, this, [this] { play(m_preview.focusedPhase(), typicalMishap); });
    connect(m_overlay, &RatingOverlay::hitClicked, this, [this](Vec2 place) {
        play(m_preview.focusedPhase(), [place](const Rating& rating) { return mishapNear(rating, place); });
    });
    connect(&timeline, &TimelineView::dangerChosen, this, &RatingPanel::playAround);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_findingList, signal, this, [this](QListWidgetItem* item) {
            if (const int row = m_findingList->row(item); row < m_findings.size())
                goTo(RatingFinding(m_findings[row]));
        });
    }
    refresh();
}

RatingPanel::~RatingPanel()
{
    delete m_overlay;
}

void RatingPanel::layOut()
{
    const QString help = tr("Find the values of a parameter that give each difficulty the rating that you want");
    m_commands.add({"level.tune", tr("T&une to target…"), help}, [this] { tune(); });
    auto* tuneButton = new QPushButton(tr("Tune…"));
    tuneButton->setObjectName("tune");
    tuneButton->setToolTip(help);
    connect(tuneButton, &QPushButton::clicked, this, &RatingPanel::tune);

    m_figure->setAccessibleName(tr("What the table shows"));
    m_figure->addItems({tr("Rating"), tr("Hits per run"), tr("Chance of a win")});
    m_progress->setAccessibleName(tr("Runs played"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    QSizePolicy keepsItsRoom = m_progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsRoom);
    m_findingList->setAccessibleName(tr("Findings"));
    m_findingList->setWordWrap(true);
    m_findingList->setTextElideMode(Qt::ElideNone);
    m_findingList->setResizeMode(QListView::Adjust);
    m_findingList->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_findingList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findingList->setSpacing(2);
    m_details->addTab(m_findingList, {});
    m_details->addTab(m_skills, tr("By skill"));
    m_details->setDocumentMode(true);
    m_details->setMinimumHeight(5 * fontMetrics().height());
    m_details->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    columnIn(this, {rowOf({{m_figure, 1}, tuneButton}), modelCaveat(), m_table, m_progress, {m_details, 1}},
             {.margins = {4, 4, 4, 2}, .spacing = 2});
    setFocusProxy(m_table);
}

void RatingPanel::refresh()
{
    const Appraisal& previewed = m_ratings.previewed();
    m_table->display(m_ratings, RatingTable::Figure(m_figure->currentIndex()), m_preview);
    m_skills->display(previewed, m_ratings.isCurrent(previewed));
    m_progress->setVisible(m_ratings.isWorking());
    m_progress->setValue(int(m_progress->maximum() * m_ratings.fraction()));
    showFindings();
    showMarks();
    showCurve();
}

/// The rows stay, so that the current one and the scrolling do too.
void RatingPanel::showFindings()
{
    m_findings = findingsOf(m_ratings);
    const int count = int(m_findings.size());
    m_details->setTabText(0, count > 0 ? tr("Findings (%L1)").arg(count) : tr("Findings"));
    while (m_findingList->count() > std::max(count, 1))
        delete m_findingList->takeItem(m_findingList->count() - 1);
    while (m_findingList->count() < std::max(count, 1))
        m_findingList->addItem(QString());

    const RatingFinding note{.text = noFindingsText(m_ratings, m_document.level()), .isCurrent = false};
    for (int row = 0; row < m_findingList->count(); ++row) {
        const RatingFinding finding = m_findings.value(row, note);
        QListWidgetItem& item = *m_findingList->item(row);
        const QIcon mark = finding.kind == RatingFinding::Kind::Failure
                               ? icon("error", finding.isCurrent ? theme::error : theme::dimText)
                               : icon("warning", finding.isCurrent ? theme::warning : theme::dimText);
        item.setText(finding.text);
        item.setIcon(count > 0 ? mark : QIcon());
        item.setForeground(finding.isCurrent ? theme::text : theme::dimText);
        item.setFlags(count > 0 ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled);
    }
}

void RatingPanel::showMarks()
{
    const Appraisal& appraisal = m_ratings.previewed();
    RatingOverlay::Marks marks{.hitSpots = appraisal.hitSpots,
                               .runs = appraisal.runs(),
                               .safeSpots = appraisal.safeSpots.places,
                               .isCurrent = m_ratings.isCurrent(appraisal)};
    if (const Token* player = findToken(m_document.level(), TokenKind::Player); player && hasSafeStart(appraisal))
        marks.safeSpots.append(startingPlace(m_document.level(), {.from = m_preview.focusedPhase()}, *player));
    const List<Trial> trials = appraisal.rating ? appraisal.rating->trials : List<Trial>();
    for (const Trial& trial : trials) {
        if (trial.stuckAt)
            marks.deadEnds.append(*trial.stuckAt);
    }
    m_overlay->setMarks(marks);
    m_overlay->setVisible(m_view.isInView());
}

/// A curve that is still true stays while the panel is out of view, since it may share a dock with the timeline.
void RatingPanel::showCurve()
{
    if (!m_timeline)
        return;
    DangerCurve curve;
    if (m_view.isInView() || m_ratings.isCurrent(m_ratings.previewed())) {
        const List<DangerStretch> stretches = dangerStretchesOf(m_ratings, m_document.level(), m_preview);
        curve = dangerCurveOf(m_ratings, stretches, m_preview.difficulty());
        curve.isShown = true;
    }
    m_timeline->setDanger(curve);
}

void RatingPanel::showInPreview(const std::optional<PhaseStart>& phase, Difficulty difficulty)
{
    m_preview.setDifficulty(difficulty);
    m_preview.focusPhase(phase);
}

void RatingPanel::play(const std::optional<PhaseStart>& phase,
                       const std::function<std::optional<Mishap>(const Rating&)>& choose)
{
    const Appraisal& appraisal = m_ratings.appraisalOf(phase, m_preview.difficulty());
    if (!appraisal.rating || !m_ratings.isCurrent(appraisal))
        return;
    if (const std::optional<Mishap> mishap = choose(*appraisal.rating))
        playMishap(*mishap, m_document.level(), m_preview);
    else
        QToolTip::showText(m_table->mapToGlobal(m_table->rect().center()),
                           tr("No run was hit, so there is none to play."), m_table);
}

void RatingPanel::playAround(int tick)
{
    const List<DangerStretch> stretches = dangerStretchesOf(m_ratings, m_document.level(), m_preview);
    for (const DangerStretch& stretch : stretches) {
        if (tick <= stretch.ticks.last || &stretch == &stretches.last()) {
            const int runTick = stretch.runTickAt(tick);
            return play(stretch.phase, [runTick](const Rating& rating) { return mishapAround(rating, runTick); });
        }
    }
}

void RatingPanel::goTo(const RatingFinding& finding)
{
    const Difficulty present = m_preview.difficulty();
    showInPreview(finding.phase, finding.shownOn.contains(present) ? present : finding.shownOn.first());
    if (finding.kind == RatingFinding::Kind::HardSeed)
        play(finding.phase, [&](const Rating& rating) { return mishapOnSeed(rating, finding.seed); });
    else if (finding.kind == RatingFinding::Kind::Stuck)
        play(finding.phase, stuckMishap);
    else if (m_preview.isShowingRun())
        m_preview.dismissRun();
}

void RatingPanel::tune()
{
    m_preview.playhead().setPlaying(false);
    m_ratings.setActive(false); // the search needs the cores
    TuneDialog(m_document, m_ratings, m_preview.focusedPhase(), window()).exec();
    m_ratings.setActive(m_view.isInView());
}

} // namespace gloam
