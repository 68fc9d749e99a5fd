// The form for all of a game but its levels: its texts, its title scene, and what carries from level to level.
#pragma once

#include "editor/forms/record_form.h"

class QComboBox;
class QPlainTextEdit;

namespace gloam {

class GameDocument;

class GameDetails : public QWidget {
    Q_OBJECT

public:
    explicit GameDetails(GameDocument& game);

    void refresh();
    /// Commits half-typed text.
    void finishEditing() { m_form.finishEditing(); }

Q_SIGNALS:
    /// The user wants a title scene that is not among the levels.
    void sceneFileRequested();

private:
    void listScenes();
    void chooseScene(int index);

    GameDocument& m_game;
    RecordForm m_form;
    QComboBox* m_scene;
    QPlainTextEdit* m_ending;
};

} // namespace gloam
