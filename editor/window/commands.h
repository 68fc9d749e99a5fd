// Every named action of the window, with the shortcuts that the user has chosen for them.
#pragma once

#include "editor/ui/action_list.h"

#include <QHash>
#include <QKeySequence>

namespace gloam {

class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(QWidget& window);

    /// A command for the level that is being edited.
    QAction* add(const ActionSpec& spec, const std::function<void()>& run);
    /// A command that works on the start page too.
    QAction* addGeneral(const ActionSpec& spec, const std::function<void()>& run);
    /// Lists actions that belong to someone else. Their present shortcuts count as their defaults.
    void adopt(const QList<QAction*>& actions);

    const QList<QAction*>& all() const { return m_actions; }
    /// Null if there is none of that name.
    QAction* find(const QString& name) const;
    /// An empty name gives a separator.
    QList<QAction*> list(const QStringList& names);

    void setEnabled(bool forLevel, bool general);

    /// Why `keys` would not work as the shortcut of `action`; empty if they would.
    QString refusalOf(QAction* action, QKeyCombination keys) const;
    /// Takes those keys from any other command or menu, and stores the choice. Returns the actions that lost one.
    QList<QAction*> setShortcuts(QAction* action, const QList<QKeySequence>& keys);
    void restoreDefaultShortcuts();

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void store(QAction* action, const QList<QKeySequence>& keys);
    QList<QAction*> yieldMnemonics();

    QHash<QAction*, QString> m_menuTitles; // of the menu bar, with their mnemonics
    QList<QAction*> m_actions;
    QHash<QAction*, QList<QKeySequence>> m_defaults;
    ActionList m_forLevel;
    ActionList m_general;
};

/// The action's text after the name of its group, such as "File: Save".
QString commandTitle(const QAction& action);

} // namespace gloam
