// Edits a script as text, beside its tree. See docs/script-text.md.
#pragma once

#include "core/files/script_completion.h"
#include "editor/panels/scripts/step_path.h"
#include "editor/ui/countdown.h"

#include <QWidget>

class QLabel;

namespace gloam {

class CodeEdit;

class ScriptTextEditor : public QWidget {
    Q_OBJECT

public:
    explicit ScriptTextEditor(QWidget* parent = nullptr);

    /// Leaves the text alone if that is the script which it last meant. An enemy's phase is a pattern of only steps.
    void setScript(const Pattern& script, bool isForEnemy);
    /// For completion.
    void setLevelNames(LevelNames names) { m_levelNames = std::move(names); }
    /// Puts the cursor on that step's line, unless it is in the step already.
    void setCurrentStep(const StepPath& path);

Q_SIGNALS:
    /// When typing pauses or the focus leaves, if the text compiles and means something new.
    void edited(const gloam::Pattern& script);
    /// The user has moved the cursor into another step. The path is empty outside all steps.
    void currentStepChanged(const gloam::StepPath& path);

private:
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
    ParsedScript m_script; // what the text last meant
    StepPath m_current;
};

} // namespace gloam
