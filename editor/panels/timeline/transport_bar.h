// The controls that play, pause and step the playhead.
#pragma once

#include "editor/ui/action_list.h"

#include <QWidget>

namespace gloam {

class Playhead;

/// Its actions(), named "timeline.play" and so on, are for a menu too.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Playhead& playhead, QWidget* parent = nullptr);

private:
    void addSpeedChooser();
    void addTickFields();
    void step(int ticks);

    Playhead& m_playhead;
    ActionList m_commands{*this};
};

} // namespace gloam
