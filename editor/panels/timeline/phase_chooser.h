// Says whether the whole stage is previewed or one phase, and chooses between them.
#pragma once

#include "editor/ui/action_list.h"

#include <QWidget>

namespace gloam {

class Document;
class PhaseBox;
class Preview;

/// It hides in a level with no phases to choose. Its actions() are for a menu too.
class PhaseChooser : public QWidget {
    Q_OBJECT

public:
    PhaseChooser(const Document& document, Preview& preview);

private:
    void refresh();
    void choose(int row);
    /// Goes that far down the list, and round it.
    void step(int rows);

    const Document& m_document;
    Preview& m_preview;
    PhaseBox* m_list;
    QToolButton* m_back = nullptr;
    ActionList m_commands{*this};
};

} // namespace gloam
