#include "editor/panels/scripts/enemy_panel.h"

#include "core/authoring/qt/conversions.h"
#include "editor/panels/scripts/library_bar.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/scroll_pane.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace gloam {

EnemyPanel::EnemyPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_library(new LibraryBar(document, Reference::Enemy)),
      m_phases(new QComboBox),
      m_tree(new StepTree(Reference::Enemy,
                          [this](const QString& text, const auto& change) {
                              return attempt([&] { editSteps(text, change); },
                                             [this](const Error& error) {
                                                 m_message->setText(toQt(error.cause()));
                                                 m_message->show();
                                             });
                          })),
      m_form([this](const RecordEdit& change) {
          if (!change.continues)
              m_document.endMerge();
          if (change.applyToLevel)
              m_document.edit(change.text, change.applyToLevel);
          else if (m_path.isEmpty())
              edit(change.text, [&](EnemyType& type) { change.apply(Record::of(type)); }, "enemy");
          else
              editSteps(change.text, [&](Pattern& steps) { change.apply(recordAt(steps, m_path)); }, "enemy");
      }),
      m_hint(plainLabel(tr("An enemy type says what an enemy does. A wave, placed on the canvas, says where and when."),
                        "dim")),
      m_message(plainLabel({}, "error")),
      m_editor(new QWidget)
{
    m_message->setObjectName("message");
    m_phases->setObjectName("phase");
    m_phases->setAccessibleName(tr("Phase"));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tree);
    auto* formPane = new ScrollPane(&m_form);
    splitter->addWidget(formPane);
    splitter->setSizes({3000, 7000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 0);
    column->setSpacing(2);
    column->addWidget(m_library);
    column->addWidget(m_phases);
    column->addWidget(m_hint);
    column->addWidget(m_editor, 1);
    column->addStretch();
    auto* editorColumn = new QVBoxLayout(m_editor);
    editorColumn->setContentsMargins({});
    editorColumn->addLayout(m_tree->makeButtons());
    editorColumn->addWidget(splitter, 1);
    editorColumn->addWidget(m_message);

    const auto turnTo = [this](int phase) {
        m_name = m_library->current();
        m_phase = phase;
        m_shownPhases = m_document.level().enemies.value(m_name).phases;
        showType();
        m_tree->setCurrentPath({});
    };
    connect(m_library, &LibraryBar::currentChanged, this, [turnTo] { turnTo(0); });
    connect(m_phases, &QComboBox::activated, this, turnTo);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this, formPane] {
        if (m_path != m_tree->currentPath())
            formPane->ensureVisible(0, 0);
        m_message->hide();
        showRow();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.enemies || change.patterns)
            showType();
        else if (change.shapes)
            m_refresh.request(); // for the signals that zones set
    });
    turnTo(0);
}

void EnemyPanel::edit(const QString& text, const std::function<void(EnemyType&)>& change, const QString& mergeKey)
{
    if (m_document.level().enemies.contains(m_name))
        m_document.editPart(text, {}, [&](Level& level) { change(level.enemies[m_name]); }, mergeKey);
}

void EnemyPanel::editSteps(const QString& text, const std::function<void(Pattern&)>& change, const QString& mergeKey)
{
    const auto changePhase = [&](EnemyType& type) {
        Pattern pattern = shownSteps();
        change(pattern);
        if (type.phases.isEmpty())
            type.phases.append({});
        type.phases[m_phase].steps = pattern.steps;
    };
    edit(text, changePhase, mergeKey);
}

Pattern EnemyPanel::shownSteps() const
{
    return {.steps = m_document.level().enemies.value(m_name).phases.value(m_phase).steps};
}

void EnemyPanel::showType()
{
    const Level& level = m_document.level();
    const List<Phase> before = std::exchange(m_shownPhases, level.enemies.value(m_name).phases);
    const List<Phase>& now = m_shownPhases;
    const int phases = int(now.size());
    // A phase that was added or changed, as by an undo, comes into view. If one went, the chosen one stays chosen.
    const auto firstChanged = int(std::ranges::mismatch(now, before).in1 - now.begin());
    if (phases < before.size())
        m_phase -= int(firstChanged < m_phase);
    else if (firstChanged < phases)
        m_phase = firstChanged;
    m_phase = std::max(0, std::min(m_phase, phases - 1));
    m_phases->clear();
    for (const Phase& phase : now)
        m_phases->addItem(tr("Phase %1, from %L2% of health").arg(m_phases->count() + 1).arg(100 * phase.health));
    m_phases->setCurrentIndex(m_phase);
    m_phases->setVisible(phases > 1);
    m_hint->setVisible(level.waves.isEmpty());
    m_message->hide();
    m_editor->setVisible(level.enemies.contains(m_name));
    m_tree->display(shownSteps());
    showRow();
}

void EnemyPanel::showRow()
{
    const Level& level = m_document.level();
    const Pattern steps = shownSteps();
    m_path = m_tree->currentPath();
    if (const EnemyType* type = level.enemies.find(m_name))
        m_form.display({m_path.isEmpty() ? ConstRecord::of(*type) : recordAt(steps, m_path)}, level);
    else
        m_form.display({}, level);
}

} // namespace gloam
