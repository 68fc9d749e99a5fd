#include "editor/window/commands/command_list.h"

#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"
#include "editor/window/commands/commands.h"

#include <QCoreApplication>
#include <QFrame>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace gloam {
namespace {

enum class CommandMatch { Start, Title, Description, None };

CommandMatch matchOf(const QAction& action, const QString& search)
{
    const auto hasEachWord = [words = search.split(' ', Qt::SkipEmptyParts)](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (action.iconText().startsWith(search.trimmed(), Qt::CaseInsensitive))
        return CommandMatch::Start;
    if (hasEachWord(commandTitle(action)))
        return CommandMatch::Title;
    return hasEachWord(commandTitle(action) + ' ' + action.statusTip()) ? CommandMatch::Description
                                                                        : CommandMatch::None;
}

} // namespace

CommandList::CommandList(QList<QAction*> actions)
    : m_actions(std::move(actions)),
      m_search(new QLineEdit),
      m_rows(new QTreeWidget),
      m_nothingFound(plainLabel({}, "dim"))
{
    std::ranges::stable_sort(m_actions, {}, [](const QAction* action) { return commandTitle(*action); });
    m_search->setPlaceholderText(tr("Find a command"));
    m_search->addAction(icon("search", theme::dimText), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    setFocusProxy(m_search);
    m_rows->setColumnCount(2);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_nothingFound->setObjectName("nothingFound");
    m_nothingFound->setAlignment(Qt::AlignCenter);
    columnIn(m_rows->viewport(), {m_nothingFound});
    columnIn(this, {m_search, m_rows}, {.margins = {}});

    connect(m_search, &QLineEdit::textChanged, this, &CommandList::search);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &CommandList::currentChanged);
    connect(m_rows, &QTreeWidget::itemClicked, this, &CommandList::clicked);
    connect(m_rows, &QTreeWidget::itemActivated, this, &CommandList::activated);
    search({});
}

QAction* CommandList::current() const
{
    return m_found.value(m_rows->currentIndex().row());
}

void CommandList::showShortcuts()
{
    for (int row = 0; row < m_found.size(); ++row)
        m_rows->topLevelItem(row)->setText(1, m_found[row]->shortcut().toString(QKeySequence::NativeText));
}

bool CommandList::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit activated();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QCoreApplication::sendEvent(m_rows, event);
    else
        return false;
    return true;
}

void CommandList::search(const QString& text)
{
    const auto match = [&](const QAction* action) { return matchOf(*action, text); };
    m_found = m_actions;
    m_found.removeIf([&](const QAction* action) { return match(action) == CommandMatch::None; });
    std::ranges::stable_sort(m_found, {}, match);
    QSignalBlocker quiet(this); // until the rows match again
    m_rows->clear();
    for (const QAction* action : std::as_const(m_found)) {
        auto* row = new QTreeWidgetItem(m_rows, {commandTitle(*action)});
        row->setSizeHint(0, {0, fontMetrics().height() + 8});
        row->setToolTip(0, plainToolTip(action->statusTip()));
        row->setForeground(1, theme::dimText);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_nothingFound->setText(tr("No command matches “%1”.").arg(text.trimmed().left(60)));
    m_nothingFound->setVisible(m_found.isEmpty());
    showShortcuts();
    m_rows->setCurrentItem(m_rows->topLevelItem(0));
    quiet.unblock();
    emit currentChanged();
}

void showCommandPalette(const Commands& commands, QWidget& window)
{
    QList<QAction*> actions = commands.all();
    actions.removeIf([](const QAction* action) { return !action->isEnabled(); });

    auto* palette = new QFrame(&window, Qt::Popup);
    palette->setObjectName("palette");
    palette->setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new CommandList(actions);
    columnIn(palette, {list});
    const auto run = [palette, list] {
        QAction* action = list->current();
        if (action && palette->isVisible() && palette->close())
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    };
    QObject::connect(list, &CommandList::clicked, palette, run);
    QObject::connect(list, &CommandList::activated, palette, run);

    constexpr int gap = 64;
    palette->resize(QSize(520, 380).boundedTo(window.size() - QSize(gap, gap + gap / 2)));
    palette->move(window.mapToGlobal(QPoint((window.width() - palette->width()) / 2, gap)));
    palette->show();
    list->setFocus();
}

} // namespace gloam
