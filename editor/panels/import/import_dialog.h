// Shows what an import would make of a file, beside the controls that change it. Each kind of file has its own.
#pragma once

#include "core/authoring/exchange/open_level.h"
#include "core/base/background_job.h"
#include "core/geometry/wall_index.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace gloam {

class ImportPicture;

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    struct Outcome {
        OpenedLevel opened;
        WallIndex walls;
    };

    /// There is one whenever the dialog has been accepted.
    const std::optional<Outcome>& outcome() const { return m_outcome; }
    /// Accepting waits for the last change, and is refused if that fails.
    void done(int result) override;

protected:
    ImportDialog(std::string path, ImportOptions options, QWidget* parent);

    ImportOptions& options() { return m_options; }
    /// They go to the left of the picture, and have the focus at first.
    void setControls(QWidget* controls);
    /// Imports the file with options() in the background, and then shows the level and its warnings, or the error.
    void refresh();
    /// Called for each level that comes of refresh().
    virtual void showResult(const OpenedLevel& opened) = 0;

private:
    void take(Outcome outcome);
    void refuse(const Error& error);

    std::string m_path;
    ImportOptions m_options;
    std::optional<Outcome> m_outcome;
    QBoxLayout* m_columns;
    ImportPicture* m_picture;
    QLabel* m_status;
    QPlainTextEdit* m_notes;
    QPushButton* m_import;
    BackgroundJob m_job;
};

} // namespace gloam
