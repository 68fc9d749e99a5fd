#include "editor/panels/analysis/problem_overlay.h"

#include "core/authoring/qt/conversions.h"
#include "core/authoring/solver/reachability.h"
#include "core/base/limits.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/rimmed.h"
#include "editor/ui/theme.h"

#include <QPainter>

namespace gloam {
namespace {

QImage reachedArea(const Reachability& reach, const Box& box, double scale)
{
    QImage image((toQt(box).size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image); // not antialiased, so that the triangles meet without seams
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme::good, 56));
    painter.scale(image.width() / box.size().x, image.height() / box.size().y);
    painter.translate(toQt(-box.min));
    const FloorPlan& plan = reach.walkways().plan();
    plan.forEachTriangle(box, [&](int triangle) {
        if (!reach.isReached(triangle))
            return;
        const auto [a, b, c] = plan.corners(triangle);
        painter.drawConvexPolygon(std::array{toQt(a), toQt(b), toQt(c)}.data(), 3);
    });
    return image;
}

} // namespace

ProblemOverlay::ProblemOverlay(Canvas& canvas) : m_canvas(canvas)
{
    setAcceptedMouseButtons(Qt::NoButton);
    setZValue(10);
    canvas.scene()->addItem(this);
    connect(&canvas, &Canvas::viewChanged, this, &ProblemOverlay::renewShade);
}

void ProblemOverlay::setMarks(Marks marks)
{
    m_marks = std::move(marks);
    setVisible(m_marks.reach || !m_marks.gaps.isEmpty() || m_marks.place);
    renewShade();
    update();
}

QRectF ProblemOverlay::boundingRect() const
{
    return toQt(Box::around({}, 2.0 * limits::arenaSide));
}

void ProblemOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    if (m_marks.reach && m_shade.reach == m_marks.reach)
        painter->drawImage(toQt(m_shade.box), m_shade.image);

    painter->save();
    painter->resetTransform(); // marks keep their size on screen
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(Qt::NoBrush);
    for (const Segment& gap : std::as_const(m_marks.gaps))
        paintGap(*painter, gap);
    if (m_marks.place)
        drawRimmed(*painter, theme::accent, [&] { painter->drawEllipse(m_canvas.toViewport(*m_marks.place), 24, 24); });
    painter->restore();
}

void ProblemOverlay::renewShade()
{
    if (!m_marks.reach)
        m_shade = {};
    if (!m_marks.reach || m_shading.isRunning())
        return;
    const Box box = m_canvas.visibleBox().intersected(m_marks.reach->walkways().walls().arena());
    const double detail = m_canvas.zoom() * m_canvas.devicePixelRatio();
    const bool isUpToDate = m_shade.reach == m_marks.reach && m_shade.box == box && m_shade.detail == detail;
    if (isUpToDate || toQt(box).isEmpty())
        return;
    const auto show = [this](const Shade& shade) {
        m_shade = shade;
        renewShade(); // the view may have moved on meanwhile
        update();
    };
    const auto measure = [reach = m_marks.reach, box, detail](Progress&) {
        return Shade{reach, box, detail, reachedArea(*reach, box, detail)};
    };
    // The shade only illustrates a problem that is listed anyway, so one that fails is left empty.
    m_shading.start(measure, show, [show, empty = Shade{m_marks.reach, box, detail}](const Error&) { show(empty); });
}

/// A bar across the gap, with a cross on it that shows at any zoom.
void ProblemOverlay::paintGap(QPainter& painter, const Segment& gap) const
{
    constexpr double arm = 6;
    const QLineF bar(m_canvas.toViewport(gap.a), m_canvas.toViewport(gap.b));
    drawRimmed(painter, theme::error, [&] {
        painter.drawLine(bar);
        for (const QPointF reach : {QPointF(arm, arm), QPointF(arm, -arm)})
            painter.drawLine(bar.center() - reach, bar.center() + reach);
    });
}

} // namespace gloam
