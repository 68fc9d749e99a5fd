// The pattern editor: a level's patterns, the steps of one, the chosen step's fields, and a preview.
#pragma once

#include "core/pattern/pattern.h"
#include "editor/forms/record_form.h"
#include "editor/ui/attempt.h"

#include <QWidget>

class QLabel;

namespace gloam {

class Document;
class LibraryBar;
class PatternStage;
class Preview;
class StepTree;

class PatternPanel : public QWidget {
    Q_OBJECT

public:
    PatternPanel(Document& document, Preview& preview, QWidget* parent = nullptr);

    /// Adds the patterns of a pattern file or of BulletML to the level, and shows them. Failures show in the panel.
    void load(const std::string& path);
    /// Writes the pattern that is shown, with those that it calls.
    void save(const std::string& path);
    /// Gives the tree, the form and the preview their first widths.
    void resetColumns();

private:
    QWidget* makeTreeColumn();
    void addFileCommands();
    void edit(const QString& text, const std::function<void(Pattern&)>& change, const QString& mergeKey = {});
    OnError sayError();
    void say(const std::string& message);
    void showPattern();
    void showStep();

    Document& m_document;
    LibraryBar* m_library;
    StepTree* m_tree;
    RecordForm m_form;
    PatternStage* m_stage;
    QLabel* m_message;
    std::string m_name; // of the pattern that the tree and the form show
    List<int> m_path;   // of the step that the form shows
};

} // namespace gloam
