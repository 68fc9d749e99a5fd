#include "editor/window/commands/shortcut_page.h"

#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/window/commands/command_list.h"
#include "editor/window/commands/commands.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>

namespace gloam {

ShortcutPage::ShortcutPage(Commands& commands)
    : m_commands(commands),
      m_list(new CommandList(commands.all())),
      m_keys(new QKeySequenceEdit),
      m_note(plainLabel(tr("Choose a command, click the field and press the new keys."), "dim"))
{
    setWindowTitle(tr("Editor shortcuts"));
    m_keys->setAccessibleName(tr("Shortcut"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_keys, 1);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    addButton("clearShortcut", tr("Clear"), [this] { assign({}); });
    addButton("restoreShortcuts", tr("Restore all"), [this] {
        m_commands.restoreDefaultShortcuts();
        m_note->setText(tr("Every shortcut is as it was at first."));
        showCurrent();
    });
    columnIn(this, {{m_list, 1}, row, m_note});

    connect(m_list, &CommandList::currentChanged, this, &ShortcutPage::showCurrent);
    connect(m_list, &CommandList::activated, m_keys, qOverload<>(&QWidget::setFocus));
    m_keys->installEventFilter(this);
    showCurrent();
}

/// The field itself would wait a second for further keys, and a shortcut is one chord.
bool ShortcutPage::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        // With Shift, the field would go back to the layout's own letter, and undo what LatinKeys did.
        const QKeyCombination pressed = static_cast<QKeyEvent*>(event)->keyCombination();
        const bool isLetter = pressed.key() >= Qt::Key_A && pressed.key() <= Qt::Key_Z;
        if (isLetter)
            m_keys->setKeySequence(pressed);
        return isLetter;
    }
    const QKeySequence typed = m_keys->keySequence();
    if (event->type() != QEvent::KeyRelease || typed.isEmpty() || typed == m_list->current()->shortcut())
        return false;
    const QString refusal = m_commands.refusalOf(m_list->current(), typed[0]);
    if (refusal.isEmpty())
        assign(typed[0]);
    else if (typed != Qt::Key_Escape) // which gives up
        m_note->setText(refusal);
    showCurrent();
    m_list->setFocus();
    return true;
}

void ShortcutPage::showCurrent()
{
    m_keys->setKeySequence(m_list->current() ? m_list->current()->shortcut() : QKeySequence());
    m_keys->setEnabled(m_list->current());
    m_list->showShortcuts();
}

void ShortcutPage::assign(const QKeySequence& key)
{
    if (!m_list->current())
        return;
    const auto losers = m_commands.setShortcuts(m_list->current(), key.isEmpty() ? QList<QKeySequence>() : QList{key});
    m_note->setText(
        losers.isEmpty()
            ? QString()
            : tr("%1 was taken from “%2”.").arg(key.toString(QKeySequence::NativeText), commandTitle(*losers.front())));
    showCurrent();
}

} // namespace gloam
