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
    columnIn(chooser, {m_typeSwitch, {m_phases, 1}, m_hint, buttonRowFor(*m_phases)}, {.margins = {}, .spacing = 2});
    layOut("enemyColumns", chooser);

    const auto turnToType = [this] {
        finishEditing();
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
        if (change.enemies || change.patterns || change.assets)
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
    m_phases->setFocus(); // the field that has it may be about to go
    int chosen = 0;
    const Vec2 arena = document().level().size;
    const auto edit = [&](Level& level) { chosen = change(level.enemies[m_name], arena); };
    if (type() && run([&] { document().editPart(text, {}, edit); }))
        choosePhase(chosen);
}

void EnemyPanel::turnTo(int phase, bool showsType)
{
    finishEditing();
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
    if (const std::optional<PhaseStart> focused = m_preview.focusedPhase(); focused && previewedPhase())
        return m_preview.focusPhase(PhaseStart{focused->wave, m_phase});
    const Level& level = document().level();
    const List<PhaseStart> starts = phaseStartsIn(level);
    const PhaseStart* chosen = std::ranges::find_if(starts, [&](const PhaseStart& start) {
        return start.phase == m_phase && level.waves[start.wave].enemy == m_name;
    });
    if (chosen != starts.end())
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

void EnemyPanel::followEdit()
{
    const List<Phase> now = type() ? type()->phases : List<Phase>();
    const auto followed = [&](const ScriptId& id) -> std::optional<ScriptId> {
        if (id.name != m_name || !id.phase || m_shownPhases.isEmpty())
            return id;
        const std::optional<int> phase = phaseAfterEdit(m_shownPhases, *id.phase, now);
        return phase ? std::optional(ScriptId{m_name, phase}) : std::nullopt;
    };
    textEditor().renameScripts(followed);
    const int phase = phaseToShow(now);
    if (followed(scriptId()) != ScriptId{m_name, phase})
        finishEditing();
    m_phase = phase;
    showPhases();
    showScript();
}

/// The preview has the first word. Without it, a phase that was added or changed, as by an undo, comes into view.
int EnemyPanel::phaseToShow(const List<Phase>& now) const
{
    if (const std::optional<int> previewed = previewedPhase())
        return *previewed;
    const auto firstChanged = int(std::ranges::mismatch(now, m_shownPhases).in1 - now.begin());
    if (now.size() >= m_shownPhases.size() && firstChanged < now.size())
        return firstChanged;
    return phaseAfterEdit(m_shownPhases, m_phase, now).value_or(m_phase);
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
