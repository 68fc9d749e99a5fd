// Chooses among a level's patterns or its enemy types, and adds, copies, renames and deletes them.
#pragma once

#include "editor/document/document.h"
#include "editor/ui/action_list.h"

#include <QWidget>

class QComboBox;
class QMenu;

namespace gloam {

class LibraryBar : public QWidget {
    Q_OBJECT

public:
    /// `what` is Pattern or Enemy. The choice follows what the selected object uses.
    LibraryBar(Document& document, Reference what, QWidget* parent = nullptr);

    /// Empty if the level has none.
    std::string current() const;
    void setCurrent(const std::string& name);
    /// The commands that have no button of their own.
    ActionList& commands() { return m_commands; }

Q_SIGNALS:
    void currentChanged();
    /// It comes before currentChanged().
    void currentRenamed(const std::string& from, const std::string& to);

private:
    void refresh();
    void followSelection();
    void addNew();
    void duplicate();
    void askForName(const QString& typed, const QString& complaint = {});
    void remove();

    Document& m_document;
    Reference m_what;
    Strings m_names;
    QComboBox* m_chooser;
    QMenu* m_menu;
    ActionList m_commands;
};

} // namespace gloam
