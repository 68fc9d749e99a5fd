// The Timeline dock: the transport, the difficulty that is previewed, and the timeline itself.
#pragma once

#include "core/sim/replays/history.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace gloam {

class Canvas;
class Document;
class Preview;

/// Its actions() are the transport's, for a menu.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, Preview& preview, Canvas& canvas);

private:
    void refresh();

    Preview& m_preview;
    QLabel* m_failure;
    QToolButton* m_forced;
    QToolButton* m_run;
    QComboBox* m_difficulty;
};

/// A step in one tick that is longer than this is a teleport or a return, and no walk.
double longestStrideIn(const Level& level);

/// Whether the player came to their place at `tick` by a jump.
bool isJump(const List<Moment>& moments, int tick, double longestStride);

/// Where a hit at `tick` struck: if it sent the player back, where they stood before.
Vec2 placeOfHit(const List<Moment>& moments, int tick, double longestStride);

} // namespace gloam
