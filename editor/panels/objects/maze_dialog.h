// Generates a maze into the level. The canvas is its preview: the maze is a draft until it is added.
#pragma once

#include "core/authoring/maze/maze.h"
#include "editor/forms/record_form.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace gloam {

class Document;
class Toolbox;

/// It is not modal, so the canvas can be zoomed and panned meanwhile. Any other edit closes it.
/// It keeps its options from one showing to the next.
class MazeDialog : public QDialog {
    Q_OBJECT

public:
    MazeDialog(Document& document, Toolbox& toolbox, QWidget* parent = nullptr);

    /// Shows the dialog, with a maze that fills the arena.
    void start();
    void done(int result) override;

private:
    QLayout* makePlaceButtons();
    void fill(const Box& region);
    void askForRegion();
    void preview();

    Document& m_document;
    Toolbox& m_toolbox;
    MazeOptions m_options;
    Box m_region;              // empty for the whole arena
    bool m_isDrafting = false; // the document's draft is this maze
    RecordForm m_form;
    QLabel* m_status;
    QPushButton* m_add;
};

} // namespace gloam
