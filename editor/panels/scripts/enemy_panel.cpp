#include "editor/panels/scripts/enemy_panel.h"

#include "editor/panels/scripts/library_bar.h"
#include "editor/panels/scripts/pattern_stage.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/preview/preview.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"

#include <QLabel>
#include <QToolButton>

namespace gloam {

EnemyPanel::EnemyPanel(Document& document, Preview& preview, QWidget* parent)
    : ScriptPanel(document, preview, Reference::Enemy, parent),
      m_preview(preview),
      m_typeSwitch(new QToolButton),
      m_phases(new PhaseList([this](const QString& text, const auto& change) { editPhases(text, change); })),
      m_hint(plainLabel(tr("A wave, placed on the canvas, brings an enemy into the level."), "dim"))
{
    m_typeSwitch->setCheckable(true);
    m_typeSwitch->setIcon(icon("settings"));
    m_typeSwitch->setText(tr("Looks and health"));
    m_typeSwitch->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_typeSwitch->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* chooser = new QWidget;
    columnIn(chooser, {m_typeSwitch, {m_phases, 1}, m_hint, m_phases->makeButtons()}, {.margins = {}, .spacing = 2});
    layOut("enemyColumns", chooser);

    const auto turnToType = [this] {
        m_name = library().current();
        turnTo(previewedPhase().value_or(0), !previewedPhase());
    };
    connect(&library(), &LibraryBar::currentChanged, this, turnToType);
    connect(m_typeSwitch, &QToolButton::clicked, this, [this](bool showsType) {
        setShowsText(false);
        turnTo(m_phase, showsType);
    });
    connect(m_phases, &QListWidget::currentRowChanged, this, &EnemyPanel::choosePhase);
    connect(m_phases, &QListWidget::clicked, this, [this] { choosePhase(m_phases->currentRow()); });
    connect(m_phases, &QListWidget::activated, this, [this] { choosePhase(m_phases->currentRow()); });
    connect(&preview, &Preview::focusedPhaseChanged, this, &EnemyPanel::followPreview);
    connect(&tree(), &QTreeWidget::itemSelectionChanged, this, [this] {
        if (m_typeSwitch->isChecked() && !tree().currentPath().isEmpty()) {
            m_typeSwitch->setChecked(false);
            showScript();
        }
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.enemies || change.patterns)
            followEdit();
        else
            m_refresh.request(); // for the waves, and the signals that zones set
    });
    turnToType();
}

const EnemyType* EnemyPanel::type() const
{
    return document().level().enemies.find(m_name);
}

std::optional<Pattern> EnemyPanel::script() const
{
    if (!type())
        return {};
    return Pattern{.steps = type()->phases.value(m_phase).steps};
}

Phase& EnemyPanel::phaseIn(Level& level) const
{
    List<Phase>& phases = level.enemies[m_name].phases;
    return phases.isEmpty() ? phases.append({}) : phases[m_phase];
}

void EnemyPanel::store(Level& level, const Pattern& script) const
{
    phaseIn(level).steps = script.steps;
}

Record EnemyPanel::ownerIn(Level& level) const
{
    return m_typeSwitch->isChecked() ? Record::of(level.enemies[m_name]) : Record::of(phaseIn(level));
}

QString EnemyPanel::ownerText() const
{
    return m_typeSwitch->isChecked() ? tr("Looks and health") : tr("Name, hits and time");
}

void EnemyPanel::editPhases(const QString& text, const PhaseList::Change& change)
{
    int chosen = 0;
    const Vec2 arena = document().level().size;
    const auto edit = [&](Level& level) { chosen = change(level.enemies[m_name], arena); };
    if (type() && run([&] { document().editPart(text, {}, edit); }))
        choosePhase(chosen);
}

void EnemyPanel::turnTo(int phase, bool showsType)
{
    m_phase = phase;
    m_typeSwitch->setChecked(showsType);
    showPhases();
    turnToScript();
}

std::optional<int> EnemyPanel::previewedPhase() const
{
    const std::optional<PhaseStart> focused = m_preview.focusedPhase();
    if (!focused || document().level().waves[focused->wave].enemy != m_name)
        return {};
    return focused->phase;
}

void EnemyPanel::choosePhase(int phase)
{
    turnTo(phase, false);
    const Level& level = document().level();
    const List<PhaseStart> starts = phaseStartsIn(level);
    const PhaseStart* chosen = std::ranges::find_if(starts, [&](const PhaseStart& start) {
        return start.phase == m_phase && level.waves[start.wave].enemy == m_name;
    });
    if (chosen != starts.end() && previewedPhase() != m_phase)
        m_preview.focusPhase(*chosen);
}

void EnemyPanel::followPreview()
{
    const std::optional<PhaseStart> focused = m_preview.focusedPhase();
    if (!focused || previewedPhase() == m_phase)
        return;
    library().setCurrent(document().level().waves[focused->wave].enemy);
    turnTo(focused->phase, false);
}

/// A phase that was added or changed, as by an undo, comes into view. If one went, the chosen one stays chosen.
void EnemyPanel::followEdit()
{
    const List<Phase> now = type() ? type()->phases : List<Phase>();
    const List<Phase>& before = m_shownPhases;
    const auto firstChanged = int(std::ranges::mismatch(now, before).in1 - now.begin());
    if (now.size() < before.size())
        m_phase -= int(firstChanged < m_phase);
    else if (firstChanged < now.size())
        m_phase = firstChanged;
    showPhases();
    showScript();
}

void EnemyPanel::showPhases()
{
    m_shownPhases = type() ? type()->phases : List<Phase>();
    m_phase = std::max(0, std::min(m_phase, int(m_shownPhases.size()) - 1));
    m_phases->display(m_shownPhases, m_phase);
    m_phases->parentWidget()->setEnabled(type() != nullptr);
    const List<Wave>& waves = document().level().waves;
    m_hint->setVisible(std::ranges::find(waves, m_name, &Wave::enemy) == waves.end());
    stage().setSubject({Reference::Enemy, m_name, m_phase});
}

} // namespace gloam
