// Draws the parts of the timeline.
#pragma once

#include "editor/panels/timeline/danger_curve.h"
#include "editor/panels/timeline/time_scale.h"
#include "editor/panels/timeline/timeline_bars.h"
#include "editor/preview/preview.h"

#include <QCoreApplication>
#include <QPainter>

namespace gloam {

/// Each `band` is as wide as the view; what lies left of the scale holds the band's label.
class TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(TimelinePainter)

public:
    /// A lane's switch takes this much of its label, at the right, and so do the two of a wave.
    static constexpr double switchWidth = 46;

    TimelinePainter(QPaintDevice* device, const TimeScale& scale);

    void drawRuler(const QRectF& band, const Playhead& playhead);
    /// The live bullets on each tick, with the hits and the clearance of any run.
    void drawPlot(const QRectF& band, const Preview& preview, int tick);
    void drawDanger(const QRectF& band, const DangerCurve& curve);
    void drawBar(const QRectF& band, const TimelineBar& bar, const Preview& preview, bool isSelected);
    /// When `signal` is on, with a switch that shows whether it is forced.
    void drawLane(const QRectF& band, const std::string& signal, const Preview& preview, bool isCurrent);
    void drawNote(const QRectF& band, const QString& text);
    void drawPlayhead(const QRectF& all, int tick);

private:
    QRectF track(const QRectF& band) const;
    void drawLabel(const QRectF& band, const QString& text, const QColor& color, double indent = 8, double margin = 8);
    void drawSwitch(const QRectF& box, const QString& text, const QColor& color, bool isOn);
    /// The box between two ticks in a bar's band, cut off a little outside the track.
    QRectF boxOf(const QRectF& band, TickRange ticks) const;
    void drawBody(const QRectF& body, const TimelineBar& bar, const QColor& color);
    void drawSegment(const QRectF& box, const QString& label, const QColor& color);
    void drawGrips(const QRectF& band, const TimelineBar& bar, const QColor& color);
    /// One point for each column of pixels: the highest of `height`, from 0 to 1, over the ticks in that column.
    QPolygonF graph(const QRectF& area, int count, const std::function<double(int)>& height) const;
    void fillUnder(const QPolygonF& graph, double bottom, const QColor& color);
    /// A line along the top of a plot, and the value that it stands for.
    void drawTopOfScale(const QRectF& area, const QString& text);
    void drawRunMarks(const QRectF& area, const RunMarks& marks);

    QPainter m_painter;
    TimeScale m_scale;
};

} // namespace gloam
