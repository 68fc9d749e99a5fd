#include "editor/panels/scripts/script_panel.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/references.h"
#include "core/level/wiring.h"
#include "editor/forms/field_row.h"
#include "editor/forms/formula_limits.h"
#include "editor/panels/scripts/library_bar.h"
#include "editor/panels/scripts/pattern_stage.h"
#include "editor/panels/scripts/step_clipboard.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/scroll_pane.h"

#include <QEvent>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace gloam {

ScriptPanel::ScriptPanel(Document& document, Preview& preview, Reference owner, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_owner(owner),
      m_library(new LibraryBar(document, owner)),
      m_tree(new StepTree(
          owner, [this](const QString& text, const auto& change) { return run([&] { editScript(text, change); }); })),
      m_form([this](const RecordEdit& edit) { editFields(edit); }),
      m_formPane(new ScrollPane(&m_form)),
      m_text(new ScriptTextEditor),
      m_textSwitch(iconButton("script-text", tr("Show the script as text"), [] {})),
      m_details(new QStackedWidget),
      m_stage(new PatternStage(document, preview)),
      m_message(plainLabel({}, "error")),
      m_columns(new QSplitter)
{
    m_message->setObjectName("message");
    m_textSwitch->setCheckable(true);
    m_form.setFilter([](const Field& field) { return &field != &EnemyType::schema().at("phases"); });
    m_form.setShortfall([this](const Field& field, const Value& value) { return shortfallWith(field, value); });
    m_form.setNames([this] {
        if (m_paths.isEmpty() && m_owner == Reference::Enemy)
            return namesOutsideSteps(m_document.level());
        return variablesAt(script().value_or(Pattern()), m_paths.value(0)) + namesInSteps(m_document.level());
    });

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, [this] {
        finishEditing();
        m_formPane->ensureVisible(0, 0);
        say({});
        showFields();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this] {
        if (m_textSwitch->isChecked() && !m_text->hasFocus())
            m_text->setCurrentStep(m_tree->currentPath());
    });
    connect(m_tree, &StepTree::copied, this,
            [this](const List<Step>& steps) { putOnClipboard(steps, m_document.level()); });
    connect(m_tree, &StepTree::presetChosen, this, &ScriptPanel::addPreset);
    connect(m_textSwitch, &QToolButton::toggled, this, [this](bool showsText) {
        m_details->setCurrentIndex(showsText ? 1 : 0);
        showText();
        if (showsText)
            m_text->setCurrentStep(m_tree->currentPath());
    });
    connect(m_text, &ScriptTextEditor::currentStepChanged, this, [this](const StepPath& path) {
        if (m_text->hasFocus())
            m_tree->setCurrentPath(path);
    });
    connect(m_text, &ScriptTextEditor::edited, this, &ScriptPanel::editText);
    connect(m_text, &ScriptTextEditor::focusLost, this, [this] { m_document.endMerge(); });
    connect(m_library, &LibraryBar::currentRenamed, this, [this](const std::string& from, const std::string& to) {
        m_text->renameScripts([&](const ScriptId& id) { return ScriptId{id.name == from ? to : id.name, id.phase}; });
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.isReset)
            m_text->renameScripts([](const ScriptId&) { return std::nullopt; });
    });
}

ScriptPanel::~ScriptPanel()
{
    // The script goes before these do.
    m_text->disconnect(this);
    m_tree->disconnect(this);
}

void ScriptPanel::layOut(const QString& name, QWidget* chooser)
{
    constexpr LayoutGaps tight{.margins = {}, .spacing = 2};
    QBoxLayout* buttons = buttonRowFor(*m_tree);
    buttons->addWidget(m_textSwitch);
    auto* steps = new QWidget;
    QBoxLayout* stepColumn = columnIn(steps, {{m_tree, 1}, m_message, buttons}, tight);
    if (chooser) {
        auto* choices = new QWidget;
        columnIn(choices, {m_library, {chooser, 1}}, tight);
        m_columns->addWidget(choices);
    } else {
        stepColumn->insertWidget(0, m_library);
    }
    m_details->addWidget(m_formPane);
    m_details->addWidget(m_text);
    m_details->setMinimumWidth(14 * fontMetrics().height());
    m_columns->setObjectName(name);
    m_columns->setChildrenCollapsible(false);
    m_columns->addWidget(steps);
    m_columns->addWidget(m_details);
    m_columns->addWidget(m_stage);
    columnIn(this, {m_columns}, {.margins = {6, 4, 6, 4}});
    resetColumns();
    for (QToolButton* button : findChildren<QToolButton*>())
        button->installEventFilter(this);
}

/// A click on a tool button leaves the focus where it is, so nothing else would end the typing before its command runs.
bool ScriptPanel::eventFilter(QObject* button, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        finishEditing();
    return QWidget::eventFilter(button, event);
}

void ScriptPanel::finishEditing()
{
    m_form.finishEditing();
    if (!m_document.isChanging())
        m_text->finishEditing();
}

void ScriptPanel::resetColumns()
{
    m_columns->setSizes(m_columns->count() == 3 ? QList{2900, 3700, 3400} : QList{1800, 2600, 3200, 2400});
}

void ScriptPanel::showPlace(const std::string& name, std::optional<int> phase, std::optional<int> step)
{
    m_library->setCurrent(name);
    setShowsText(false);
    showPhase(phase);
    m_tree->setCurrentPath(pathsOfAllSteps(script().value_or(Pattern()).steps).value(step.value_or(-1)));
}

bool ScriptPanel::run(const std::function<void()>& work)
{
    say({});
    return attempt(work, [this](const Error& error) { say(error.file().empty() ? error.cause() : error.message()); });
}

void ScriptPanel::say(const std::string& message)
{
    m_message->setText(toQt(message));
    m_message->setVisible(!message.empty());
}

void ScriptPanel::setShowsText(bool showsText)
{
    m_textSwitch->setChecked(showsText);
}

void ScriptPanel::editScript(const QString& text, const std::function<void(Pattern&)>& change, const QString& mergeKey,
                             const std::function<void(Level&)>& addAssets)
{
    const std::optional<Pattern> shown = script();
    if (!shown)
        return;
    Pattern changed = *shown;
    change(changed);
    const auto edit = [&](Level& level) {
        if (addAssets)
            addAssets(level);
        addCopiedAssets(level, changed);
        store(level, changed);
    };
    m_document.editPart(text, {}, edit, mergeKey);
}

void ScriptPanel::addPreset(Fragment preset, const StepPath& place)
{
    m_tree->setFocus();
    Pattern changed = script().value_or(Pattern());
    insertSteps(changed, place, {{.kind = m_owner == Reference::Enemy ? StepKind::Start : StepKind::Call}});
    const auto add = [&](Level& level) {
        store(level, changed); // first, or a pattern that is still the same as the preset would call itself
        adoptDefinitions(level, preset);
        stepsAt(changed, parentOf(place))[place.last()].pattern = preset.emitters.first().pattern;
        store(level, changed);
    };
    if (run([&] { m_document.editPart(tr("Add a preset"), {}, add); }))
        m_tree->setCurrentPath(place);
}

void ScriptPanel::editText(const Pattern& typed)
{
    const ScriptId id = scriptId();
    const QString mergeKey = QString("script text %1 %2").arg(id.phase.value_or(-1)).arg(toQt(id.name));
    run([&] { editScript(tr("Edit the script"), [&](Pattern& script) { script = typed; }, mergeKey); });
}

void ScriptPanel::editFields(const RecordEdit& edit)
{
    if (m_document.isChanging())
        return; // the change, such as an undo, has taken away what the field stood for
    if (!edit.continues)
        m_document.endMerge();
    const auto changeSteps = [&](Pattern& script) {
        for (const StepPath& path : std::as_const(m_paths))
            edit.apply(recordAt(script, path));
    };
    const auto changeOwner = [&](Level& level) {
        edit.addAssets(level);
        edit.apply(ownerIn(level));
    };
    if (edit.applyToLevel)
        m_document.edit(edit.text, edit.applyToLevel);
    else if (!m_paths.isEmpty())
        editScript(edit.text, changeSteps, "script field", edit.addAssets);
    else if (script())
        m_document.editPart(edit.text, {}, changeOwner, "script field");
}

double ScriptPanel::shortfallWith(const Field& field, const Value& value) const
{
    if (m_paths.isEmpty() && m_owner == Reference::Enemy)
        return shortfallOfField(field, value);
    Pattern changed = script().value_or(Pattern());
    for (const StepPath& path : m_paths.isEmpty() ? StepPaths(1) : m_paths) {
        const Record record = recordAt(changed, path);
        fieldLike(field, record).set(record, value);
    }
    return shortfallOfPattern(changed, m_document.level().patterns);
}

void ScriptPanel::showScript()
{
    const std::optional<Pattern> shown = script();
    for (int column = m_columns->indexOf(m_details); column < m_columns->count(); ++column)
        m_columns->widget(column)->setEnabled(shown.has_value());
    m_tree->setEnabled(shown.has_value());
    m_tree->display(shown.value_or(Pattern()), shown ? ownerText() : QString());
    say({});
    showFields();
    showText();
}

void ScriptPanel::turnToScript()
{
    m_document.endMerge();
    showScript();
    m_tree->setCurrentPath({});
    m_formPane->ensureVisible(0, 0);
}

void ScriptPanel::showFields()
{
    m_paths = m_tree->selectedPaths();
    if (const StepPath current = m_tree->currentPath(); m_paths.isEmpty() && !current.isEmpty())
        m_paths = {current};
    Level level = m_document.level();
    std::vector<ConstRecord> records;
    const std::optional<Pattern> shown = script();
    if (shown && m_paths.isEmpty())
        records.push_back(ownerIn(level));
    for (int index = 0; shown && index < m_paths.size(); ++index)
        records.push_back(recordAt(*shown, m_paths[index]));
    m_form.display(records, level);
}

void ScriptPanel::showText()
{
    if (!m_textSwitch->isChecked())
        return;
    const Level& level = m_document.level();
    m_text->setLevelNames({.patterns = level.patterns.keys(),
                           .signals = signalsIn(level),
                           .sprites = level.sprites.keys(),
                           .sounds = level.sounds.keys()});
    m_text->setScript(scriptId(), script().value_or(Pattern()));
}

} // namespace gloam
