#include "editor/panels/scripts/script_text_editor.h"

#include "core/authoring/qt/conversions.h"
#include "core/schema/validate.h"
#include "editor/panels/scripts/code_edit.h"
#include "editor/panels/scripts/script_highlighter.h"

#include <QKeyEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace gloam {
namespace {

constexpr int typingPause = 400; // milliseconds
constexpr int fewestColumns = 36;

bool mayStartCommand(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.modifiers().testFlag(Qt::ControlModifier) || (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35);
}

/// Whether the tree has a row for it. Steps that are kept inside one that holds none have not.
bool isInTree(const Pattern& pattern, const StepPath& path)
{
    if (path.size() < 2)
        return true;
    const StepPath parent = parentOf(path);
    if (!isInTree(pattern, parent))
        return false;
    if (path.last() == elseBranch)
        return stepAt(pattern, parent).kind == StepKind::If;
    return parent.last() == elseBranch || stepAt(pattern, parent).holdsSteps();
}

} // namespace

ScriptTextEditor::ScriptTextEditor(QWidget* parent)
    : QWidget(parent), m_text(new CodeEdit), m_message(new QLabel), m_pause(typingPause, [this] { readText(); })
{
    m_text->setAccessibleName(tr("Script as text"));
    m_text->setPlaceholderText("fire ring 12, speed [2, 3, 4]");
    m_text->setCompletions([this](const QString& before) {
        return toQt(completionsAfter(fromQt(before), m_script.pattern, m_context.isForEnemy, m_levelNames));
    });
    m_text->installEventFilter(this);
    new ScriptHighlighter(m_text->document());
    setFocusProxy(m_text);

    m_message->setProperty("role", "error");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setMargin(4);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_message);

    connect(m_text, &CodeEdit::typed, &m_pause, qOverload<>(&QTimer::start));
    connect(m_text, &CodeEdit::cursorMoved, this, &ScriptTextEditor::followCursor);
}

void ScriptTextEditor::setScript(const ScriptId& id, const Pattern& script)
{
    if (id == m_id && script == m_script.pattern)
        return;
    if (id != m_id && !isTextRead())
        m_unread.append({m_id, m_script.pattern, m_text->code()});
    m_id = id;
    m_context.isForEnemy = id.phase.has_value();
    m_context.pictures.merge(picturesIn(ConstRecord::of(script)));
    const std::string text = scriptToText(script, std::max(m_text->columns(), fewestColumns));
    m_script = scriptFromText(text, m_context);
    m_pause.stop();
    QString code = toQt(text);
    for (const Unread& unread : std::as_const(m_unread)) {
        if (unread.id == id && unread.script == m_script.pattern) {
            code = unread.code;
            m_pause.start();
        }
    }
    m_unread.removeIf([&](const Unread& unread) { return !unread.id || unread.id == id; });
    m_text->setCode(code);
    m_current = stepAtCursor();
    showError({});
}

void ScriptTextEditor::renameScripts(const Renaming& renamed)
{
    const auto follow = [&](std::optional<ScriptId>& id) { id = id ? renamed(*id) : std::nullopt; };
    follow(m_id);
    for (Unread& unread : m_unread)
        follow(unread.id);
}

void ScriptTextEditor::finishEditing()
{
    if (m_pause.isActive())
        readText();
}

void ScriptTextEditor::setCurrentStep(const StepPath& path)
{
    const StepPath step = !path.isEmpty() && path.last() == elseBranch ? parentOf(path) : path;
    const std::ptrdiff_t index = pathsOfAllSteps(m_script.pattern.steps).indexOf(step);
    m_current = step;
    if (index >= 0 && isTextRead() && stepAtCursor() != step)
        m_text->setCurrentLine(m_script.steps[index].head);
}

bool ScriptTextEditor::eventFilter(QObject* watched, QEvent* event)
{
    // What takes the focus may show another script, and a command may save or play this one.
    const bool losesFocus = event->type() == QEvent::FocusOut && !m_text->isCompleting();
    if (losesFocus || mayStartCommand(*event))
        finishEditing();
    if (losesFocus)
        Q_EMIT focusLost();
    return QWidget::eventFilter(watched, event);
}

void ScriptTextEditor::readText()
{
    m_pause.stop();
    ParsedScript script;
    try {
        script = scriptFromText(fromQt(m_text->code()), m_context);
        checkScript(script, m_context);
    } catch (const ScriptError& error) {
        return showError(error);
    }
    showError({});
    std::swap(script, m_script);
    if (script.pattern != m_script.pattern)
        Q_EMIT edited(Pattern(m_script.pattern)); // a copy, as a slot may set another script
    followCursor();
}

void ScriptTextEditor::showError(const std::optional<ScriptError>& error)
{
    m_text->setErrorLine(error ? error->line() : 0);
    m_message->setText(error ? toQt(error->message()) : QString());
    m_message->setVisible(error.has_value());
}

/// If not, the lines of `m_script` may no longer be those of the text.
bool ScriptTextEditor::isTextRead() const
{
    return !m_pause.isActive() && m_message->isHidden();
}

StepPath ScriptTextEditor::stepAtCursor() const
{
    const int line = m_text->currentLine();
    const List<StepPath> paths = pathsOfAllSteps(m_script.pattern.steps);
    for (std::ptrdiff_t index = paths.size() - 1; index >= 0; --index) { // the innermost first
        const StepLines& lines = m_script.steps[index];
        if (line >= lines.first && line <= lines.last && isInTree(m_script.pattern, paths[index]))
            return paths[index];
    }
    return {};
}

void ScriptTextEditor::followCursor()
{
    if (!isTextRead())
        return;
    const StepPath path = stepAtCursor();
    if (path == m_current)
        return;
    m_current = path;
    Q_EMIT currentStepChanged(path);
}

} // namespace gloam
