// The ruler, the plot, the lanes and the bars of the timeline, and what the mouse and the keys do to them.
#pragma once

#include "editor/panels/timeline/danger_curve.h"
#include "editor/panels/timeline/time_scale.h"
#include "editor/panels/timeline/timeline_bars.h"
#include "editor/ui/action_list.h"
#include "editor/ui/lazy_refresh.h"

#include <QAbstractScrollArea>

namespace gloam {

class Document;
class Preview;
struct WaveMix;

class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(Document& document, Preview& preview);

    /// Positions in viewport(): of `tick` on the ruler, and in `row`. The signals' lanes come first, then the bars.
    QPoint rulerPoint(int tick) const;
    QPoint barPoint(int row, int tick) const;
    QPoint dangerPoint(int tick) const;

    void setDanger(const DangerCurve& curve);
    const DangerCurve& danger() const { return m_danger; }

    QSize sizeHint() const override;

Q_SIGNALS:
    /// By a click on the curve of danger, or its key.
    void dangerChosen(int tick);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// A Click is a press on a bar that has not moved far enough to be a drag of it.
    enum class Drag { Nothing, Playhead, Loop, Click, Bar };
    struct Grip {
        TimelineBar bar;
        BarPart part = BarPart::Body;
    };

    void addKeys();
    void addLaneKeys();
    void addWaveKeys();
    void listLanes();
    void listBars();
    void fitScale();
    void followPlayhead();
    void zoom(double factor, double tick);
    int rowCount() const { return int(m_lanes.size() + m_bars.size()); }
    /// One with no id if that row is no bar.
    TimelineBar barIn(int row) const { return m_bars.value(row - m_lanes.size()); }
    /// The plot of bullets above it is low in a level that has no patterns, and where the rows need the room.
    QRectF dangerBand() const;
    bool isOnDanger(QPointF position) const;
    int barsTop() const { return int(dangerBand().bottom()); }
    QRectF rowBand(int row) const;
    int rowAt(double y) const;
    std::optional<Grip> gripAt(QPointF position) const;
    /// The phase that a click there previews.
    std::optional<PhaseStart> phaseAt(QPointF position) const;
    bool canRetime(const TimelineBar& bar) const;
    int selectedRow() const;
    void selectRow(int row);
    void moveToPlayhead(BarPart part);
    bool isOnSwitch(QPointF position) const;
    /// Of a wave's two switches.
    bool isOnMute(QPointF position) const;
    QString toolTipAt(QPointF position) const;
    void pressSwitch(QPointF position);
    /// Puts the wave of `row` in that list of the mix, or takes it out.
    void toggleInMix(int row, List<Id> WaveMix::* list);
    void focusSelectedWave();
    /// Empty releases it.
    void force(std::optional<double> value);
    void forceInTurn();
    void renameLane();

    Document& m_document;
    Preview& m_preview;
    Strings m_lanes;           // the signals that the level sets or reads
    std::string m_currentLane; // which the keys act on; empty while they act on the selected bar
    List<TimelineBar> m_bars;
    DangerCurve m_danger;
    TimeScale m_scale;
    bool m_isZoomed = false;
    Drag m_drag = Drag::Nothing;
    Grip m_grip;
    QPointF m_pressPosition;
    int m_pressTick = 0;
    LazyRefresh m_laneRefresh{*this, [this] { listLanes(); }, 100}; // it takes a look at every object
    ActionList m_keys{*this, ActionList::Scope::Widget};
};

} // namespace gloam
