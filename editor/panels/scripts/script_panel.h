// What the Patterns and Enemies docks share: a script as a tree, the chosen steps' fields or its text, and a preview.
#pragma once

#include "editor/forms/record_form.h"
#include "editor/panels/scripts/script_text_editor.h"
#include "editor/panels/scripts/step_path.h"
#include "editor/ui/attempt.h"

#include <QWidget>

class QLabel;
class QSplitter;
class QStackedWidget;
class QToolButton;

namespace gloam {

struct Fragment;
class Document;
class LibraryBar;
class PatternStage;
class Preview;
class ScrollPane;
class StepTree;

class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    ~ScriptPanel() override;

    /// Gives the columns their first widths.
    void resetColumns();
    /// Turns to that pattern or enemy type, its phase, and its step as forEachStep() counts them.
    void showPlace(const std::string& name, std::optional<int> phase, std::optional<int> step);

protected:
    /// `owner` is the kind of thing that has the steps: a pattern or an enemy type.
    ScriptPanel(Document& document, Preview& preview, Reference owner, QWidget* parent);

    bool eventFilter(QObject* button, QEvent* event) override;

    virtual ScriptId scriptId() const = 0;
    /// Turns to a phase of the current enemy type, or with none to the type itself.
    virtual void showPhase(std::optional<int>) {}
    /// Nothing if the level has none to show. The others are asked only if there is one.
    virtual std::optional<Pattern> script() const = 0;
    virtual void store(Level& level, const Pattern& script) const = 0;
    /// What the tree's first row stands for, and says.
    virtual Record ownerIn(Level& level) const = 0;
    virtual QString ownerText() const = 0;

    /// The library's bar goes above `chooser`, in a column of their own, or with none above the tree.
    void layOut(const QString& name, QWidget* chooser = nullptr);
    /// Commits what is half typed, in a field or the text. Call it before turning to another script.
    void finishEditing();
    /// After each change to the script.
    void showScript();
    /// Shows another script, or other fields for its first row, from the top.
    void turnToScript();
    void setShowsText(bool showsText);
    /// Runs `work`, and says why if it is refused.
    bool run(const std::function<void()>& work);
    void say(const std::string& message);

    Document& document() const { return m_document; }
    LibraryBar& library() const { return *m_library; }
    StepTree& tree() const { return *m_tree; }
    ScriptTextEditor& textEditor() const { return *m_text; }
    PatternStage& stage() const { return *m_stage; }

private:
    void editScript(const QString& text, const std::function<void(Pattern&)>& change, const QString& mergeKey = {},
                    const std::function<void(Level&)>& addAssets = {});
    void addPreset(Fragment preset, const StepPath& place);
    void editText(const Pattern& typed);
    void editFields(const RecordEdit& edit);
    double shortfallWith(const Field& field, const Value& value) const;
    void showFields();
    void showText();

    Document& m_document;
    Reference m_owner;
    LibraryBar* m_library;
    StepTree* m_tree;
    RecordForm m_form;
    ScrollPane* m_formPane;
    ScriptTextEditor* m_text;
    QToolButton* m_textSwitch;
    QStackedWidget* m_details; // the form or the text
    PatternStage* m_stage;
    QLabel* m_message;
    QSplitter* m_columns;
    StepPaths m_paths; // of the steps that the form shows; none for the first row
};

} // namespace gloam
