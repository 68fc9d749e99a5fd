#include "editor/panels/analysis/solver_overlay.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/rimmed.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

#include <QPainter>

namespace gloam {

SolverOverlay::SolverOverlay(Canvas& canvas) : m_canvas(canvas)
{
    setAcceptedMouseButtons(Qt::NoButton);
    setZValue(20);
    canvas.scene()->addItem(this);
}

QColor SolverOverlay::colorOf(double fraction)
{
    if (fraction <= 0)
        return Qt::transparent;
    // Most places are far safer than the worst, so the low end gets most of the scale.
    const auto heat = float(std::sqrt(fraction));
    return QColor::fromHsvF(std::fmod(0.74F + 0.42F * heat, 1.0F), 0.85F, 0.6F + 0.4F * heat, 0.2F + 0.35F * heat);
}

void SolverOverlay::setDanger(const DangerMap& map)
{
    m_danger = QImage(map.columns, map.rows, QImage::Format_ARGB32);
    const float peak = map.peak() > 0 ? map.peak() : 1;
    for (int cell = 0; cell < int(map.fractions.size()); ++cell)
        m_danger.setPixel(cell % map.columns, cell / map.columns, colorOf(map.fractions[cell] / peak).rgba());
    m_danger.convertTo(QImage::Format_ARGB32_Premultiplied);
    m_cellSide = map.cellSide;
    update();
}

void SolverOverlay::setTrap(std::optional<Trap> trap)
{
    m_trap = trap;
    update();
}

QRectF SolverOverlay::boundingRect() const
{
    return toQt(Box::around({}, 2.0 * limits::arenaSide));
}

void SolverOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (showsDanger()) {
        painter->save();
        painter->setClipRect(toQt(m_canvas.document().level().arena()), Qt::IntersectClip);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(QRectF({}, QSizeF(m_danger.size()) * m_cellSide), m_danger);
        painter->restore();
    }
    if (m_trap) {
        painter->save();
        paintTrap(*painter);
        painter->restore();
    }
}

void SolverOverlay::paintTrap(QPainter& painter) const
{
    constexpr double ring = 20;
    painter.resetTransform(); // it keeps its size on screen
    painter.translate(m_canvas.toViewport(m_trap->at));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    drawRimmed(painter, theme::error, [&] { painter.drawEllipse(QPointF(), ring, ring); });

    const QString text = tr("Trapped by tick %1").arg(m_trap->tick);
    QRectF label = painter.fontMetrics().boundingRect(text).adjusted(-6, -3, 6, 3);
    label.moveCenter({0, -ring - label.height()});
    painter.fillRect(label, theme::raised);
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace gloam
