#include "editor/panels/import/import_picture.h"

#include "core/render/renderer.h"
#include "core/sim/world.h"
#include "editor/ui/theme.h"

#include <QPainter>

namespace gloam {
namespace {

QPolygonF polygonInImage(const Points& points, const Camera& camera)
{
    QPolygonF polygon;
    for (const Vec2 point : points)
        polygon.append(toQt(camera.toImage(point)));
    return polygon;
}

/// Solids are hatched and zones are dashed, so that colour is not all that tells them apart.
void markImport(QImage& image, const Level& level, const Camera& camera, double pixelRatio)
{
    QPainter painter(&image);
    painter.setPen(QPen(theme::error, 0));
    for (const Polygon& polygon : level.polygons) {
        // One that is seen in play needs no mark.
        if (!polygon.skin->hidden)
            continue;
        for (const QBrush& brush : {QBrush(withAlpha(theme::error, 70)), QBrush(theme::error, Qt::BDiagPattern)}) {
            painter.setBrush(brush);
            painter.drawPolygon(polygonInImage(polygon.points, camera), Qt::WindingFill);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::error, 2 * pixelRatio));
    for (const Wall& wall : level.walls) {
        if (wall.skin->hidden)
            painter.drawPolyline(polygonInImage(wall.points, camera));
    }
    painter.setPen(QPen(theme::selection, 1.5 * pixelRatio, Qt::DashLine));
    painter.setBrush(withAlpha(theme::selection, 80));
    for (const Zone& zone : level.zones)
        painter.drawPolygon(polygonInImage(zone.points, camera), Qt::WindingFill);
    if (const Token* player = findToken(level, TokenKind::Player)) {
        const double radius = player->radius * camera.scale + 6 * pixelRatio;
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(theme::backdrop, 5 * pixelRatio), QPen(theme::good, 2 * pixelRatio)}) {
            painter.setPen(pen);
            painter.drawEllipse(toQt(camera.toImage(player->at)), radius, radius);
        }
    }
}

} // namespace

ImportPicture::ImportPicture()
{
    setAccessibleName(tr("The level as it would be imported"));
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImportPicture::display(const Level& level, const WallIndex& walls)
{
    m_level = level;
    m_walls = walls;
    draw();
}

void ImportPicture::draw()
{
    if (!m_level)
        return;
    const double ratio = devicePixelRatioF();
    const Camera camera = Camera::fitting(m_level->arena(), fromQt(size() * ratio));
    const auto paint = [level = *m_level, walls = m_walls, camera, ratio](Progress&) {
        QImage image = toQt(Renderer().draw(World(level, walls), camera)).copy();
        markImport(image, level, camera, ratio);
        return image;
    };
    const auto take = [this](const QImage& image, const std::string& failure) {
        m_image = image;
        m_failure = toQt(failure);
        update();
    };
    m_job.start(
        paint, [take](const QImage& image) { take(image, {}); },
        [take](const Error& error) { take({}, error.message()); });
}

void ImportPicture::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::backdrop);
    QRect place({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    painter.drawImage(place, m_image);
    painter.setPen(theme::dimText);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_failure);
}

void ImportPicture::resizeEvent(QResizeEvent*)
{
    draw();
}

} // namespace gloam
