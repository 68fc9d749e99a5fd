// The switch and range for the danger map, which it keeps up to date in the background.
#pragma once

#include "core/base/background_job.h"
#include "core/sim/replays/replay.h"
#include "editor/ui/countdown.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace gloam {

class Document;
class Preview;
class SolverOverlay;

class DangerBar : public QWidget {
    Q_OBJECT

public:
    DangerBar(Document& document, Preview& preview, SolverOverlay& overlay);

    /// The run whose fire is mapped. With none, the player stands where they start.
    void setRun(std::optional<Replay> run);

private:
    void invalidate();
    void start();

    Document& m_document;
    Preview& m_preview;
    SolverOverlay& m_overlay;
    QCheckBox* m_isOn;
    QSpinBox* m_first;
    QSpinBox* m_end;
    QLabel* m_peak;
    QLabel* m_status;
    std::optional<Replay> m_run;
    Countdown m_pause{200, [this] { start(); }};
    BackgroundJob m_job;
};

} // namespace gloam
