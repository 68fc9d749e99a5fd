// Makes the named actions that the window's menus, bars, palette and shortcut editor all work from.
#pragma once

#include <QAction>

#include <functional>

namespace gloam {

struct ActionSpec {
    const char* name; // such as "edit.copy"; stored shortcuts go by it
    QString text;
    QString statusTip;
    QList<QKeySequence> shortcuts;
    const char* iconName = nullptr;
};

/// Owns a run of actions, and enables each when its test says so.
class ActionList : public QObject {
    Q_OBJECT

public:
    using Test = std::function<bool()>;

    /// The actions go on `home`, so that their shortcuts work in its whole window with or without a menu.
    explicit ActionList(QWidget& home) : m_home(home) {}

    QAction* add(const ActionSpec& spec, const std::function<void()>& run, Test isPossible = {});
    QAction* addToggle(const ActionSpec& spec, bool isOn, const std::function<void(bool)>& set);
    void addSeparator();

    const QList<QAction*>& actions() const { return m_actions; }
    /// Null if there is none of that name.
    QAction* find(const QString& name) const { return findChild<QAction*>(name); }

    /// While false, no action is enabled.
    void setEnabled(bool isEnabled);
    /// Runs the tests again.
    void update();

private:
    QWidget& m_home;
    QList<QAction*> m_actions;
    QList<Test> m_tests; // one for each action
    bool m_isEnabled = true;
};

/// A menu's text for use outside menus. Chinese writes a mnemonic as "(&O)" after the words.
QString withoutMnemonic(QString text);

/// Makes the action's tool tip its name and its present shortcut.
void showShortcutInToolTip(QAction& action);

} // namespace gloam
