#include "app/desktop/game_view.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/keyboard_layout.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScreen>

namespace gloam {

GameView::GameView(SharedSettings& settings, std::shared_ptr<Devices> devices) : m_devices(std::move(devices))
{
    Keyboard::followSystem();
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    connect(&m_devices->gamepads, &Gamepads::unplugged, this, &GameView::interrupt);
    connect(&settings, &SharedSettings::changed, this, qOverload<>(&QWidget::update));
    connect(&Keyboard::instance(), &Keyboard::layoutChanged, this, qOverload<>(&QWidget::update));
}

void GameView::drive(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        emit failed(error.message());
    } catch (const std::bad_alloc&) {
        emit failed(outOfMemoryError().message());
    }
    refresh();
}

Size GameView::pixelSize() const
{
    return {qCeil(width() * devicePixelRatioF()), qCeil(height() * devicePixelRatioF())};
}

void GameView::refresh()
{
    const std::shared_ptr<GameScreen> shown = loop().screen();
    const QString title = toQt(shown->title());
    const QString button = shown->current() ? toQt(shown->buttons().value(*shown->current()).text) : QString();
    if (accessibleName() != title)
        setAccessibleName(title);
    if (accessibleDescription() != button)
        setAccessibleDescription(button);
    if (!m_timer.isActive()) {
        loop().restartFrames();
        scheduleFrame();
        update();
    }
}

// Frames

void GameView::scheduleFrame()
{
    if (isVisible() && loop().screen()->isMoving())
        m_timer.start(int(loop().scheduleFrame(screen()->refreshRate()).count()), Qt::PreciseTimer, this);
    else
        m_timer.stop();
}

void GameView::timerEvent(QTimerEvent*)
{
    drive([this] { loop().advance(); });
    repaint();
    scheduleFrame();
}

void GameView::hideEvent(QHideEvent*)
{
    interrupt();
    m_timer.stop();
}

void GameView::paintEvent(QPaintEvent*)
{
    std::optional<WidgetPainter> painter(std::in_place, *this, m_pictures);
    const auto fail = [&](const Error& error) {
        loop().paintWithoutLevel(painter.emplace(*this, m_pictures));
        if (loop().screen()->isMoving()) // queued, since a screen cannot be replaced while it is painted
            QMetaObject::invokeMethod(this, [this, error] { emit failed(error.message()); }, Qt::QueuedConnection);
    };
    try {
        loop().paint(*painter);
    } catch (const Error& error) {
        fail(error);
    } catch (const std::bad_alloc&) {
        fail(outOfMemoryError());
    }
    if (loop().isAway() && QApplication::activeModalWidget())
        painter->fill(loop().stage().bounds, {palette::backdrop, 190});
}

// Keys and gamepads

bool GameView::event(QEvent* event)
{
    if (const auto* touches = dynamic_cast<QTouchEvent*>(event)) {
        drive([&] { followTouches(*touches); });
        return true;
    }
    PadEvent* pad = PadEvent::from(event);
    if (!pad)
        return QWidget::event(event);
    pad->accept();
    drive([&] { loop().followPad(pad->button, pad->transition); });
    return true;
}

/// A key that means nothing to the loop is left for the window around this view.
void GameView::keyPressEvent(QKeyEvent* event)
{
    drive([&] { event->setAccepted(loop().pressKey(keyOf(*event), m_repeats.isRepeat(*event))); });
}

void GameView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    m_repeats.noteRelease(*event);
    loop().releaseKey(keyOf(*event));
}

void GameView::focusInEvent(QFocusEvent*)
{
    loop().setAway(false);
    update();
}

void GameView::focusOutEvent(QFocusEvent*)
{
    loop().setAway(true);
    interrupt();
}

void GameView::interrupt()
{
    drive([this] { loop().interrupt(); });
}

// The mouse

void GameView::hidePointer()
{
    if (isFullScreen())
        setCursor(Qt::BlankCursor);
}

/// Returns where it is, in device pixels.
Vec2 GameView::showPointer(const QMouseEvent& event)
{
    unsetCursor();
    return fromQt(event.position() * devicePixelRatioF());
}

void GameView::mouseMoveEvent(QMouseEvent* event)
{
    drive([&] { loop().movePointer(showPointer(*event)); });
}

void GameView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        drive([&] { loop().pressPointer(showPointer(*event), event->type() == QEvent::MouseButtonDblClick); });
}

void GameView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        drive([&] { loop().releasePointer(showPointer(*event)); });
}

void GameView::wheelEvent(QWheelEvent* event)
{
    const int rise = event->pixelDelta().isNull() ? event->angleDelta().y() * 2 / 3 : event->pixelDelta().y();
    drive([&] { loop().scrollBy(-rise * devicePixelRatioF()); });
}

// Fingers

void GameView::followTouches(const QTouchEvent& event)
{
    if (event.type() == QEvent::TouchCancel)
        return loop().interrupt();
    for (const QEventPoint& point : event.points()) {
        const TouchPhase phase = point.state() == QEventPoint::Pressed    ? TouchPhase::Begin
                                 : point.state() == QEventPoint::Released ? TouchPhase::End
                                                                          : TouchPhase::Move;
        loop().followTouch(point.id(), phase, fromQt(point.position() * devicePixelRatioF()));
    }
}

} // namespace gloam
