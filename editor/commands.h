// Every named action of the window, with the shortcuts that the user has chosen for them.
#pragma once

#include <QActionGroup>
#include <QHash>
#include <QKeySequence>

#include <functional>

namespace gloam {

struct CommandSpec {
    const char* name; // such as "file.save"; stored shortcuts go by it
    QString text;
    QString statusTip;
    QList<QKeySequence> shortcuts;
    const char* iconName = nullptr;
    bool needsLevel = true; // it is off on the start page
};

class Commands : public QObject {
    Q_OBJECT

public:
    QAction* add(const CommandSpec& spec, const std::function<void()>& run);
    /// Lists actions that belong to someone else. Their present shortcuts count as their defaults.
    void adopt(const QList<QAction*>& actions);

    const QList<QAction*>& all() const { return m_actions; }
    /// Null if there is none of that name.
    QAction* find(const QString& name) const;
    /// An empty name gives a separator.
    QList<QAction*> list(const QStringList& names);

    /// Turns the added commands that need a level, and the others, on or off.
    void setAvailable(bool withLevel, bool withoutLevel);

    /// Takes those keys from any other command, and stores the choice. Returns the commands that lost one.
    QList<QAction*> setShortcuts(QAction* action, const QList<QKeySequence>& keys);
    void restoreDefaultShortcuts();

private:
    void store(QAction* action, const QList<QKeySequence>& keys);

    QList<QAction*> m_actions;
    QHash<QAction*, QList<QKeySequence>> m_defaults;
    QActionGroup m_withLevel{nullptr};
    QActionGroup m_withoutLevel{nullptr};
};

/// The action's text after the name of its group, such as "File: Save".
QString commandTitle(const QAction& action);

} // namespace gloam
