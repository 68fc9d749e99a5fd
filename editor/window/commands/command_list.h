// A searchable list of commands and their shortcuts. The palette and the shortcut page are both built on it.
#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace gloam {

class Commands;

class CommandList : public QWidget {
    Q_OBJECT

public:
    explicit CommandList(QList<QAction*> actions);

    /// Null if nothing matches the search.
    QAction* current() const;
    /// Shows the shortcuts as they are now.
    void showShortcuts();

Q_SIGNALS:
    void currentChanged();
    void clicked();
    /// Enter or a double click.
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search(const QString& text);

    QList<QAction*> m_actions;
    QList<QAction*> m_found; // one for each row
    QLineEdit* m_search;
    QTreeWidget* m_rows;
    QLabel* m_nothingFound;
};

/// Runs any command by a few letters of its name. It pops up over `window`, and goes away by itself.
void showCommandPalette(const Commands& commands, QWidget& window);

} // namespace gloam
