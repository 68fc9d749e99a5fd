// The Timeline dock: the transport, the difficulty that is previewed, and the timeline itself.
#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace gloam {

class Canvas;
class Document;
class Preview;
class TimelineView;

/// Its actions() are those of the transport and of the choice of phase, for a menu.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, Preview& preview, Canvas& canvas);

    TimelineView& view() const { return *m_view; }

private:
    void refresh();

    Preview& m_preview;
    QLabel* m_failure;
    QToolButton* m_forced;
    QToolButton* m_silent;
    QToolButton* m_run;
    QComboBox* m_difficulty;
    TimelineView* m_view;
};

} // namespace gloam
