#include "editor/panels/assets/sprite_view.h"

#include "core/authoring/edit/transform.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/angles.h"
#include "core/geometry/shapes/segment.h"
#include "editor/canvas/canvas_input.h"
#include "editor/canvas/overlay.h"
#include "editor/canvas/sprite_pictures.h"
#include "editor/tools/workbench/workbench.h"
#include "editor/ui/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace gloam {
namespace {

constexpr double spriteViewMargin = 8;

QRectF fittedInto(const QRectF& room, Size size)
{
    QRectF fitted({}, QSizeF(toQt(size)).scaled(room.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(room.center());
    return fitted;
}

/// What shows through where a picture is transparent.
void paintChequers(QPainter& painter, const QRectF& area)
{
    QImage squares(16, 16, QImage::Format_RGB32);
    for (int y = 0; y < squares.height(); ++y) {
        for (int x = 0; x < squares.width(); ++x)
            squares.setPixelColor(x, y, (x < 8) == (y < 8) ? theme::raised : theme::border);
    }
    painter.fillRect(area, squares);
}

} // namespace

SpriteView::SpriteView(std::function<void(const RecordEdit&)> commit) : m_commit(std::move(commit))
{
    setAccessibleName(tr("Origin and hitbox"));
    setStatusTip(tr("Drag the cross or the circle. Arrow keys move the origin, and + and - size the hitbox."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 90);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    m_nextFrame.callOnTimeout(this, qOverload<>(&QWidget::update));
}

void SpriteView::display(const Sprite& sprite)
{
    m_sprite = sprite;
    m_animation.emplace(sprite);
    update();
}

QRectF SpriteView::sheetRect() const
{
    const QRectF room = QRectF(rect()) - QMarginsF(1, 1, 1, 1) * spriteViewMargin;
    QRectF sheet = fittedInto({room.topLeft(), QSizeF(room.width(), room.height() / 3)}, m_sprite.image.size());
    sheet.moveBottom(room.bottom());
    return sheet;
}

QRectF SpriteView::stageRect() const
{
    QRectF room = rect();
    if (isSheet())
        room.setBottom(sheetRect().top());
    return fittedInto(room - QMarginsF(1, 1, 1, 1) * spriteViewMargin, m_sprite.cellSize());
}

double SpriteView::zoom() const
{
    return stageRect().width() / m_sprite.cellSize().width;
}

QPointF SpriteView::toView(Vec2 place) const
{
    return stageRect().topLeft() + toQt(place) * zoom();
}

Vec2 SpriteView::toCell(QPointF position) const
{
    return fromQt(position - stageRect().topLeft()) / zoom();
}

void SpriteView::paintEvent(QPaintEvent*)
{
    constexpr int ticksPerSecond = 60;
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    if (!m_animation)
        return;
    const auto tick = int(m_clock.elapsed() * ticksPerSecond / 1000 % std::numeric_limits<int>::max());
    const int cell = m_animation->cellAt(tick);
    paintStage(painter, cell);
    if (isSheet()) {
        paintSheet(painter, cell);
        m_nextFrame.start(std::min(m_sprite.ticks - tick % m_sprite.ticks, ticksPerSecond) * 1000 / ticksPerSecond);
    }
    if (hasFocus()) {
        painter.setPen(theme::accent);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void SpriteView::paintStage(QPainter& painter, int cell) const
{
    const QRectF stage = stageRect();
    const QTransform view(zoom(), 0, 0, zoom(), stage.x(), stage.y());
    paintChequers(painter, stage);
    painter.save();
    painter.setTransform(view, true);
    if (m_sprite.additive)
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
    paintCell(painter, m_sprite, cell);
    painter.restore();

    Overlay overlay(painter, view, size());
    const Vec2 origin = originOf(m_sprite);
    overlay.hitbox(origin, radiusOf(m_sprite), theme::error);
    if (m_sprite.facing)
        overlay.arrow({origin, origin + heading(*m_sprite.facing) * radiusOf(m_sprite)}, theme::selection);
}

void SpriteView::paintSheet(QPainter& painter, int cell) const
{
    const QRectF area = sheetRect();
    const double scale = area.width() / m_sprite.image.size().width;
    const auto placeOfCell = [&](int index) {
        return QTransform(scale, 0, 0, scale, area.x(), area.y()).mapRect(QRectF(cellRectOf(m_sprite, index)));
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !m_sprite.crisp || scale < 1);
    paintChequers(painter, area);
    painter.drawImage(area, imageOf(m_sprite.image));

    const QSizeF cellSize = placeOfCell(0).size();
    const bool hasRoomForLines = std::min(cellSize.width(), cellSize.height()) >= 5;
    const bool hasRoomForNumbers = std::min(cellSize.width(), cellSize.height()) >= 1.5 * fontMetrics().height();
    for (int index = 0; hasRoomForLines && index < m_sprite.cellCount(); ++index) {
        painter.setPen(theme::dimText);
        painter.drawRect(placeOfCell(index));
        if (hasRoomForNumbers) {
            const QString number = QString::number(index);
            const QRectF plate(placeOfCell(index).topLeft() + QPointF(1, 1), fontMetrics().size(0, number));
            painter.fillRect(plate, withAlpha(theme::field, 190));
            painter.drawText(plate, Qt::AlignCenter, number);
        }
    }
    painter.setPen(QPen(theme::accent, 2));
    painter.drawRect(placeOfCell(cell));
}

SpriteView::Grip SpriteView::gripAt(QPointF position) const
{
    constexpr double reach = 7;
    if (!m_animation)
        return Grip::None;
    const double away = distance(toCell(position), originOf(m_sprite)) * zoom();
    const double fromRim = std::abs(away - radiusOf(m_sprite) * zoom());
    if (std::min(away, fromRim) > reach)
        return Grip::None;
    return fromRim < away ? Grip::Hitbox : Grip::Origin;
}

void SpriteView::mousePressEvent(QMouseEvent* event)
{
    m_grip = gripAt(event->position());
    m_hasEdited = false;
}

void SpriteView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const Grip grip = gripAt(event->position());
        setCursor(grip == Grip::None ? Qt::ArrowCursor : grip == Grip::Origin ? Qt::SizeAllCursor : Qt::CrossCursor);
    } else if (m_grip != Grip::None) {
        const Sprite before = m_sprite;
        moveGrip(event->position(), m_hasEdited);
        m_hasEdited = m_hasEdited || m_sprite != before;
    }
}

/// In half pixels, which reach the middle of a pixel as well as its corner.
void SpriteView::moveGrip(QPointF position, bool continues)
{
    const Size cell = m_sprite.cellSize();
    const Vec2 place = toCell(position);
    if (m_grip == Grip::Origin)
        set("origin", roundedTo(nearestIn({{}, {double(cell.width), double(cell.height)}}, place), 2), continues);
    else
        set("radius", std::max(0.5, std::round(distance(place, originOf(m_sprite)) * 2) / 2), continues);
}

void SpriteView::keyPressEvent(QKeyEvent* event)
{
    constexpr double step = 0.5;
    const int key = event->key();
    const int growth = int(key == Qt::Key_Plus || key == Qt::Key_Equal) - int(key == Qt::Key_Minus);
    if (wayOfArrow(key) != Vec2{})
        set("origin", originOf(m_sprite) + wayOfArrow(key) * step, event->isAutoRepeat());
    else if (growth != 0)
        set("radius", std::max(step, radiusOf(m_sprite) + growth * step), event->isAutoRepeat());
    else
        event->ignore();
}

void SpriteView::set(const char* fieldName, const Value& value, bool continues)
{
    const Field& field = *Sprite::schema().find(fieldName);
    m_commit({changeText(field), continues, [&](Record sprite) { field.set(sprite, value); }});
}

} // namespace gloam
