// Edits a script as text, beside its tree. See docs/script-text.md.
#pragma once

#include "core/files/script_completion.h"
#include "editor/panels/scripts/step_path.h"
#include "editor/ui/countdown.h"

#include <QWidget>

class QLabel;

namespace gloam {

class CodeEdit;

/// Which of a level's scripts it is: a pattern, or a phase of an enemy type.
struct ScriptId {
    std::string name;
    std::optional<int> phase;

    friend bool operator==(const ScriptId&, const ScriptId&) = default;
};

class ScriptTextEditor : public QWidget {
    Q_OBJECT

public:
    /// Gives what a script is called after an edit, or nothing if it is gone.
    using Renaming = std::function<std::optional<ScriptId>(ScriptId)>;

    explicit ScriptTextEditor(QWidget* parent = nullptr);

    /// Leaves the text alone if that is the script which it last meant. An enemy's phase is a pattern of only steps.
    /// Text with an error stays with its own script, and comes back with it.
    void setScript(const ScriptId& id, const Pattern& script);
    void renameScripts(const Renaming& renamed);
    /// Reads what has been typed, without waiting for a pause.
    void finishEditing();
    /// For completion.
    void setLevelNames(LevelNames names) { m_levelNames = std::move(names); }
    /// Puts the cursor on that step's line, unless it is in the step already.
    void setCurrentStep(const StepPath& path);

Q_SIGNALS:
    /// When typing pauses or the focus leaves, if the text compiles and means something new.
    void edited(const gloam::Pattern& script);
    /// The user has moved the cursor into another step. The path is empty outside all steps.
    void currentStepChanged(const gloam::StepPath& path);
    void focusLost();

private:
    /// Text that has not taken effect.
    struct Unread {
        std::optional<ScriptId> id;
        Pattern script; // what it last meant
        QString code;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void readText();
    void showError(const std::optional<ScriptError>& error);
    bool isTextRead() const;
    StepPath stepAtCursor() const;
    void followCursor();

    CodeEdit* m_text;
    QLabel* m_message;
    Countdown m_pause;
    ScriptContext m_context; // keeps each picture that it has shown, so that undoing and pasting find it
    LevelNames m_levelNames;
    std::optional<ScriptId> m_id;
    List<Unread> m_unread; // of the other scripts
    ParsedScript m_script; // what the text last meant
    StepPath m_current;
};

} // namespace gloam
