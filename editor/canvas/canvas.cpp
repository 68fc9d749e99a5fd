#include "editor/canvas/canvas.h"

#include "core/authoring/qt/conversions.h"
#include "core/geometry/shapes/segment.h"
#include "editor/canvas/level_item.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/document/level_mime.h"
#include "editor/preview/preview.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>

namespace gloam {
namespace {

constexpr double leastZoom = 1.0 / 256;
constexpr double mostZoom = 64;
constexpr double fitMargin = 24; // screen pixels

bool isModifierKey(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control || event.key() == Qt::Key_Alt;
}

} // namespace

Canvas::Canvas(Document& document, Preview& preview)
    : m_document(document), m_preview(preview), m_levelItem(new LevelItem(*this, preview))
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_levelItem);
    setAccessibleName(tr("Level canvas"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // the level's picture fills it
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);

    const auto invalidate = [this] { m_levelItem->invalidate(); };
    connect(&preview, &Preview::changed, this, invalidate);
    connect(&document, &Document::selectionChanged, this, invalidate);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        m_levelItem->follow(change);
        if (change.isReset)
            m_pointer.reset();
        if (change.isReset || (change.settings && m_staysFitted))
            fit();
    });
    fit();
}

const Fragment& Canvas::mechanisms() const
{
    return m_levelItem->markers().mechanisms();
}

List<ShownWire> Canvas::shownWires() const
{
    return m_look.showsMarkers ? m_levelItem->markers().wires() : List<ShownWire>();
}

Vec2 Canvas::viewportSize() const
{
    return {double(viewport()->width()), double(viewport()->height())};
}

QPointF Canvas::middle() const
{
    return toQt(viewportSize() / 2);
}

/// The view is all in the transform. Scroll bars, which hold whole numbers, would make zooming drift.
void Canvas::showAt(Vec2 place, QPointF position, double zoom)
{
    m_zoom = std::clamp(zoom, leastZoom, mostZoom);
    m_origin = place - fromQt(position) / m_zoom;
    m_staysFitted = false;
    setTransform({m_zoom, 0, 0, m_zoom, -m_origin.x * m_zoom, -m_origin.y * m_zoom});
    setSceneRect({toQt(m_origin), QSizeF(1, 1) / m_zoom});
    m_levelItem->invalidate();
    emit viewChanged();
}

void Canvas::setZoom(double zoom)
{
    showAt(visibleBox().centre(), middle(), zoom);
}

void Canvas::zoomTo(const Box& box)
{
    if (box.isEmpty())
        return;
    const Vec2 size = box.united(Box::around(box.centre(), 100)).size();
    const Vec2 room = viewportSize() - Vec2{fitMargin, fitMargin} * 2;
    showAt(box.centre(), middle(), std::min(room.x / size.x, room.y / size.y));
}

void Canvas::fit()
{
    // Waves mostly start just outside the arena, and their markers should show.
    constexpr double wings = 64;
    const Level& level = m_document.level();
    gloam::Box shown = level.arena();
    for (const Wave& wave : level.waves) {
        if (level.arena().grown(wings).contains(wave.at))
            shown = shown.united({wave.at, wave.at});
    }
    zoomTo(shown);
    m_staysFitted = true;
}

void Canvas::centreOn(Vec2 place)
{
    showAt(place, middle(), m_zoom);
}

Box Canvas::visibleBox() const
{
    return {m_origin, m_origin + viewportSize() / m_zoom};
}

Vec2 Canvas::toLevel(QPointF position) const
{
    return m_origin + fromQt(position) / m_zoom;
}

QPointF Canvas::toViewport(Vec2 place) const
{
    return toQt((place - m_origin) * m_zoom);
}

Vec2 Canvas::pointerPlace() const
{
    return m_pointer.value_or(visibleBox().centre());
}

void Canvas::steerPointer(Vec2 place)
{
    if (!visibleBox().grown(-fitMargin / 2 / m_zoom).contains(place))
        centreOn(place);
    setPointer(place);
}

void Canvas::setPointer(Vec2 place)
{
    m_pointer = place;
    m_levelItem->followPointer();
    emit pointerMoved(place);
}

void Canvas::setLook(const CanvasLook& look)
{
    if (m_look != look) {
        m_look = look;
        m_levelItem->invalidate();
    }
}

void Canvas::setReducedFlashing(bool isReduced)
{
    m_look.reducesFlashing = isReduced;
    m_levelItem->invalidate();
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && m_input && m_input->wantsKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave && m_input)
        m_input->leave();
    return QGraphicsView::viewportEvent(event);
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_staysFitted)
        fit();
    else
        showAt(m_origin, {}, m_zoom);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    const Vec2 turned = fromQt(event->angleDelta()) / notch;
    const Vec2 held = toLevel(event->position());
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turned.x) > std::abs(turned.y))
        showAt(held, event->position() + toQt(turned * 60), m_zoom);
    else
        showAt(held, event->position(), m_zoom * std::exp2(turned.y / 4));
    setPointer(toLevel(event->position()));
    sendMove(event->modifiers());
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    setFocus(Qt::MouseFocusReason);
    setPointer(toLevel(event->position()));
    if (event->button() != Qt::LeftButton || m_panKey.isDown())
        m_pan = Pan{event->button(), event->position(), pointerPlace()};
    else if (m_input && event->type() == QEvent::MouseButtonDblClick)
        m_input->doubleClick({pointerPlace(), event->modifiers()});
    else if (m_input)
        m_input->press({pointerPlace(), event->modifiers()});
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pan) {
        setPointer(toLevel(event->position()));
        sendMove(event->modifiers());
        m_mouse = event->position();
        m_mouseModifiers = event->modifiers();
        if (event->buttons().testFlag(Qt::LeftButton) && !m_scrollTimer.isActive())
            m_scrollTimer.start();
    } else if (m_pan->hasMoved ||
               (event->position() - m_pan->start).manhattanLength() >= QApplication::startDragDistance()) {
        m_pan->hasMoved = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
        showAt(m_pan->held, event->position(), m_zoom);
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    setPointer(toLevel(event->position()));
    if (m_pan && m_pan->button == event->button()) {
        const bool wasRightClick = !m_pan->hasMoved && event->button() == Qt::RightButton;
        m_pan.reset();
        sendMove(event->modifiers());
        if (wasRightClick && m_input)
            m_input->openMenu({pointerPlace(), event->modifiers()});
    } else if (event->button() == Qt::LeftButton && m_input) {
        m_input->release({pointerPlace(), event->modifiers()});
    }
}

/// While a drag is past an edge the view follows it, the faster the further it is past.
void Canvas::scrollAfterDrag()
{
    constexpr double slowest = 2; // screen pixels a step
    constexpr double fastest = 32;
    const Vec2 past = fromQt(m_mouse) - nearestIn({{}, viewportSize()}, fromQt(m_mouse));
    if (past == Vec2{} || m_pan || !m_input || !m_input->isDragging())
        return;
    const double speed = std::min(slowest + length(past) / 6, fastest);
    showAt(m_origin, toQt(-normalized(past) * speed), m_zoom);
    setPointer(toLevel(m_mouse));
    sendMove(m_mouseModifiers);
    m_scrollTimer.start();
}

void Canvas::sendMove(Qt::KeyboardModifiers modifiers)
{
    if (m_input)
        m_input->move({pointerPlace(), modifiers});
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (m_input && m_input->wantsKey(*event))
        m_input->pressKey(*event);
    else if (event->key() != Qt::Key_Space)
        followModifiers(event);
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    followModifiers(event);
}

/// Snapping changes as a modifier goes down or up, without waiting for the mouse to move.
void Canvas::followModifiers(QKeyEvent* event)
{
    if (isModifierKey(*event) && m_input) {
        m_mouseModifiers = event->modifiers();
        m_input->changeModifiers(event->modifiers());
    }
    event->ignore();
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    m_pan.reset();
    if (m_input)
        m_input->interrupt();
    QGraphicsView::focusOutEvent(event);
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    // The mouse's menu waits for the release, since a drag with that button pans.
    if (event->reason() != QContextMenuEvent::Mouse && m_input)
        m_input->openMenu({visibleBox().contains(pointerPlace()) ? pointerPlace() : visibleBox().centre(), {}});
    event->accept();
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    dragMoveEvent(event);
}

/// Anything else, such as a file, goes on to the window.
void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    event->setAccepted(m_input && event->mimeData()->hasFormat(levelMimeType));
    if (event->isAccepted())
        event->setDropAction(Qt::CopyAction);
}

void Canvas::dragLeaveEvent(QDragLeaveEvent* event)
{
    event->accept();
}

void Canvas::dropEvent(QDropEvent* event)
{
    event->setAccepted(m_input && event->mimeData()->hasFormat(levelMimeType));
    if (!event->isAccepted())
        return;
    event->setDropAction(Qt::CopyAction);
    setFocus(Qt::MouseFocusReason);
    m_input->drop(*event->mimeData(), {toLevel(event->position()), event->modifiers()});
}

void Canvas::drawForeground(QPainter* painter, const QRectF&)
{
    if (!m_input)
        return;
    painter->save();
    painter->setWorldTransform({});
    Overlay overlay(*painter, viewportTransform(), viewport()->size());
    m_input->paint(overlay);
    painter->restore();
}

} // namespace gloam
