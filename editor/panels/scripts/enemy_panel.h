// The Enemies dock: a level's enemy types, the steps of one's phases, and the fields of the chosen row.
#pragma once

#include "core/level/enemy.h"
#include "editor/forms/record_form.h"
#include "editor/panels/scripts/step_path.h"
#include "editor/ui/lazy_refresh.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace gloam {

class Document;
class LibraryBar;
class StepTree;

class EnemyPanel : public QWidget {
    Q_OBJECT

public:
    explicit EnemyPanel(Document& document, QWidget* parent = nullptr);

private:
    void edit(const QString& text, const std::function<void(EnemyType&)>& change, const QString& mergeKey = {});
    /// The tree takes the steps of the chosen phase for those of a pattern.
    void editSteps(const QString& text, const std::function<void(Pattern&)>& change, const QString& mergeKey = {});
    Pattern shownSteps() const;
    void showType();
    void showRow();

    Document& m_document;
    LibraryBar* m_library;
    QComboBox* m_phases;
    StepTree* m_tree;
    RecordForm m_form;
    QLabel* m_hint;
    QLabel* m_message;
    QWidget* m_editor; // all that needs an enemy type
    // What the form shows:
    std::string m_name;
    List<Phase> m_shownPhases;
    int m_phase = 0;
    StepPath m_path;
    LazyRefresh m_refresh{*this, [this] { showType(); }};
};

} // namespace gloam
