// Makes the action of every command, for the window's menus, bars, palette and shortcut editor, and for panels.
#pragma once

#include "core/base/list.h"

#include <QAction>

#include <functional>

class QBoxLayout;
class QToolButton;

namespace gloam {

struct ActionSpec {
    const char* name = ""; // such as "edit.copy"; stored shortcuts go by it. A panel's own command needs none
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

    enum class Scope {
        /// The shortcuts work in the whole window, with or without a menu.
        Window,
        /// They work while the home has the focus, and then win over the window's: Delete in a list of steps deletes a
        /// step, and not what is selected on the canvas. The actions make up the home's context menu.
        Widget
    };

    /// The actions go on `home`, which may be a menu, and which must outlive this.
    explicit ActionList(QWidget& home, Scope scope = Scope::Window);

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

protected:
    bool eventFilter(QObject* home, QEvent* event) override;

private:
    QWidget& m_home;
    Scope m_scope;
    QList<QAction*> m_actions;
    List<Test> m_tests; // one for each action
    bool m_isEnabled = true;
};

/// A menu's text for use outside menus. Chinese writes a mnemonic as "(&O)" after the words.
QString withoutMnemonic(QString text);

/// Makes the action's tool tip its name and its present shortcut.
void showShortcutInToolTip(QAction& action);

/// A flat button for `action`, which Tab reaches, with the shortcut in its tool tip.
QToolButton* buttonFor(QAction* action);

/// A row of such buttons for the actions of `home`, up to the first separator.
QBoxLayout* buttonRowFor(const QWidget& home);

} // namespace gloam
