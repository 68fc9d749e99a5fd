#include "editor/panels/analysis/solver_panel.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/analysis/danger_bar.h"
#include "editor/panels/analysis/solver_overlay.h"
#include "editor/panels/analysis/verdict_table.h"
#include "editor/preview/phase_box.h"
#include "editor/preview/preview.h"
#include "editor/ui/layouts.h"
#include "editor/ui/whole_number_box.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QPushButton>

#include <utility>

namespace gloam {
namespace {

QSpinBox* solverSecondsBox(const char* name, const QString& prefix, const QString& help, int seconds)
{
    auto* box = new WholeNumberBox;
    box->setObjectName(name);
    box->setAccessibleName(prefix);
    box->setToolTip(help);
    box->setPrefix(prefix + ' ');
    box->setSuffix(SolverPanel::tr(" s"));
    box->setRange(1, 3600);
    box->setValue(seconds);
    return box;
}

} // namespace

SolverPanel::SolverPanel(Canvas& canvas, Preview& preview)
    : m_document(canvas.document()),
      m_preview(preview),
      m_overlay(new SolverOverlay(canvas)),
      m_solve(new QPushButton),
      m_phase(new PhaseBox(tr("Whole level"))),
      m_isHuman(new QCheckBox(tr("Human limits"))),
      m_lasting(solverSecondsBox("lasting", tr("Last for"), tr("In an endless level, lasting this long is a win"),
                                 Challenge::endlessTicks / ticksPerSecond)),
      m_budget(solverSecondsBox("budget", tr("Give up after"), tr("The time that each difficulty may take"),
                                int(Challenge().seconds))),
      m_seed(new WholeNumberBox),
      m_progress(new QProgressBar),
      m_table(new VerdictTable),
      m_danger(new DangerBar(m_document, preview, *m_overlay))
{
    layOut();
    m_phase->setAccessibleName(tr("What to solve"));
    m_phase->setToolTip(tr("The whole level, or one phase of a boss alone"));
    m_phase->display(m_document.level(), {});
    const QString help = tr("Look for a way to win without a hit, on each difficulty");
    m_commands.add({"level.solve", tr("&Solve"), help}, [this] { solveAll(); });
    m_solve->setToolTip(help);

    constexpr int progressMilliseconds = 100;
    m_progressTimer.setInterval(progressMilliseconds);
    connect(&m_progressTimer, &QTimer::timeout, this, &SolverPanel::refreshControls);
    connect(m_solve, &QPushButton::clicked, this, [this] { isSolving() ? cancel() : solveAll(); });
    connect(m_phase, &QComboBox::activated, this, [this] { choosePhase(m_phase->chosen()); });
    connect(&preview, &Preview::focusedPhaseChanged, this, [this] {
        if (!isSolving() && m_preview.focusedPhase() != m_phase->chosen())
            choosePhase(m_preview.focusedPhase());
    });
    connect(m_table, &VerdictTable::chosen, this, &SolverPanel::showSolution);
    connect(&m_document, &Document::changed, this, &SolverPanel::follow);
    connect(&preview, &Preview::timelineChanged, this, [this] {
        if (!m_preview.isShowingRun() || m_preview.marks()->kind != RunKind::Solver)
            m_danger->setRun({});
    });
    connect(&preview, &Preview::difficultyChanged, this, &SolverPanel::forgetTrap);
    refreshControls();
}

SolverPanel::~SolverPanel()
{
    delete m_overlay;
}

void SolverPanel::layOut()
{
    m_solve->setObjectName("solve");
    m_isHuman->setObjectName("human");
    m_isHuman->setToolTip(tr("Keep %1 pixels from every hazard, and hold each input for %2 ticks")
                              .arg(Challenge::humanMargin)
                              .arg(Challenge::humanHold));
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setToolTip(tr("Each seed gives random patterns and waves another course"));
    m_seed->setPrefix(tr("Seed") + ' ');
    m_seed->setRange(1, 99'999);
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(fontMetrics().height() / 2);
    m_table->setMinimumHeight(2 * fontMetrics().height());

    QBoxLayout* controls = rowOf({m_solve, m_phase, m_isHuman, m_lasting, m_budget, m_seed, {m_progress, 1}, filler});
    columnIn(this, {controls, {m_table, 1}, m_danger}, {.margins = {6, 4, 6, 4}, .spacing = 4});
    setFocusProxy(m_solve);
}

void SolverPanel::choosePhase(const std::optional<PhaseStart>& phase)
{
    m_chosenPhase = {m_document.level(), phase};
    m_phase->display(m_document.level(), phase);
    stop({});
    forgetResults();
    refreshControls();
}

void SolverPanel::solveAll()
{
    m_challenge = {.seed = std::uint64_t(m_seed->value()),
                   .from = m_phase->chosen(),
                   .isHuman = m_isHuman->isChecked(),
                   .seconds = double(m_budget->value())};
    if (m_challenge.from)
        m_challenge.from->isAlone = true;
    if (isEndless())
        m_challenge.ticks = m_lasting->value() * ticksPerSecond;
    m_waiting = {m_preview.difficulty()};
    for (const Difficulty difficulty : difficulties) {
        m_table->setNote(difficulty, tr("Waiting"));
        if (!m_waiting.contains(difficulty))
            m_waiting.append(difficulty);
    }
    m_solvedLevel = m_document.level();
    m_table->setOutdated(false);
    solveNext();
}

void SolverPanel::solveNext()
{
    m_challenge.difficulty = m_waiting.first();
    m_table->setNote(m_challenge.difficulty, tr("Solving…"));
    const auto search = [level = m_document.level(), walls = m_document.wallIndex(), challenge = m_challenge](
                            Progress& progress) { return solve(level, walls, challenge, progress); };
    const auto take = [this](const Solution& solution) {
        m_table->setSolution(m_waiting.first(), solution);
        finishOne();
    };
    m_job.start(search, take, [this](const Error& error) {
        m_table->setNote(m_waiting.first(), tr("Failed"), toQt(error.message()));
        finishOne();
    });
    refreshControls();
}

void SolverPanel::cancel()
{
    while (m_waiting.size() > 1)
        m_table->setNote(m_waiting.takeLast(), tr("Cancelled"));
    m_job.cancel();
}

void SolverPanel::finishOne()
{
    if (const Difficulty done = m_waiting.takeAt(0); done == m_preview.difficulty())
        showSolution(done);
    if (isSolving())
        solveNext();
    refreshControls();
}

void SolverPanel::showSolution(Difficulty difficulty)
{
    m_table->setCurrentItem(m_table->topLevelItem(int(difficulty)));
    const Solution* solution = m_table->solution(difficulty);
    if (!solution || solution->replay.ticks == 0) {
        m_preview.setDifficulty(difficulty);
    } else {
        m_preview.showRun(m_document.level(), solution->replay, RunKind::Solver, solution->clearance);
        m_danger->setRun(solution->replay);
        if (solution->verdict != Verdict::Clear)
            m_preview.playhead().seek(*solution->replay.ticks);
    }
    m_overlay->setTrap(solution ? solution->trap : std::nullopt);
}

void SolverPanel::forgetTrap()
{
    if (m_overlay->trap())
        m_overlay->setTrap({});
}

void SolverPanel::stop(const QString& reason)
{
    m_job.abandon();
    for (const Difficulty difficulty : std::exchange(m_waiting, {}))
        m_table->setNote(difficulty, tr("Cancelled"), reason);
    forgetTrap();
    m_danger->setRun({});
}

void SolverPanel::forgetResults()
{
    m_solvedLevel.reset();
    for (const Difficulty difficulty : difficulties)
        m_table->setNote(difficulty, {});
}

void SolverPanel::follow(const Change& change)
{
    stop(tr("The level changed meanwhile."));
    m_table->setOutdated(m_document.hasDraft() || m_solvedLevel != m_document.level());
    if (change.isReset) {
        forgetResults();
        m_chosenPhase = {};
    }
    m_phase->display(m_document.level(), m_chosenPhase.findIn(m_document.level()));
    m_chosenPhase = {m_document.level(), m_phase->chosen()};
    refreshControls();
}

bool SolverPanel::isEndless() const
{
    return goalOf(m_document.level()) == Goal::Endless && !m_phase->chosen();
}

void SolverPanel::refreshControls()
{
    m_solve->setText(isSolving() ? tr("Cancel") : tr("Solve"));
    m_lasting->setEnabled(isEndless());
    m_progress->setVisible(isSolving());
    const double done = double(std::ssize(difficulties) - m_waiting.size()) + m_job.fraction();
    m_progress->setValue(int(m_progress->maximum() * done / difficulties.size()));
    if (!isSolving())
        m_progressTimer.stop();
    else if (!m_progressTimer.isActive())
        m_progressTimer.start();
}

} // namespace gloam
