#include "editor/panels/objects/minimap.h"

#include "core/authoring/qt/conversions.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/canvas_input.h"
#include "editor/canvas/level_item.h"
#include "editor/canvas/level_picture.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QUndoStack>

namespace gloam {

Minimap::Minimap(Canvas& canvas) : m_canvas(canvas), m_refresh(*this, [this] { redraw(); }, 100)
{
    setMinimumSize(80, 60);
    setFocusPolicy(Qt::TabFocus);
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&canvas.document(), &Document::changed, this, [this] {
        if (!m_canvas.document().hasDraft())
            m_refresh.request();
    });
    // Committing a draft changes nothing but the history.
    connect(&canvas.document().undoStack(), &QUndoStack::indexChanged, &m_refresh, &LazyRefresh::request);
}

Camera Minimap::camera() const
{
    return Camera::fitting(m_canvas.document().level().arena(), fromQt(size() * devicePixelRatio()));
}

void Minimap::redraw()
{
    const Document& document = m_canvas.document();
    const RenderOptions options{.hiddenLayers = hiddenLayersOf(document.level())};
    m_picture = pictureOf(document.level(), document.wallIndex(), camera(), options);
    update();
}

void Minimap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.drawImage(rect(), m_picture);
    const Box seen = camera().toImage(m_canvas.visibleBox());
    const QRectF frame = toQt(Box{seen.min / devicePixelRatio(), seen.max / devicePixelRatio()});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? theme::accent : theme::text, 1.5));
    painter.drawRect(frame & QRectF(rect()).adjusted(1, 1, -1, -1));
}

void Minimap::resizeEvent(QResizeEvent*)
{
    m_refresh.request();
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        m_canvas.centreOn(camera().toLevel(fromQt(event->position() * devicePixelRatio())));
}

void Minimap::keyPressEvent(QKeyEvent* event)
{
    const Vec2 way = wayOfArrow(event->key());
    const Box seen = m_canvas.visibleBox();
    if (way == Vec2{})
        event->ignore();
    else
        m_canvas.centreOn(seen.centre() + way * (seen.size().y / 4));
}

} // namespace gloam
