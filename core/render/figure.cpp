#include "core/render/figure.h"

#include "core/pattern/bullet_style.h"
#include "core/render/artist.h"

#include <QPainter>

namespace gloam {

namespace {

bool isBullet(Motif motif)
{
    return motif == Motif::Bullet || motif == Motif::Warning;
}

bool isCraft(Motif motif)
{
    using enum Motif;
    return motif == Ship || motif == Flyer || motif == Diver || motif == Turret || motif == Boss;
}

} // namespace

Figure bulletFigure(BulletLook look, float radius)
{
    return {
        .motif = look.isWarning ? Motif::Warning : Motif::Bullet, .detail = std::uint8_t(look.style), .radius = radius};
}

bool isTurnable(const Figure& figure)
{
    if (isBullet(figure.motif))
        return isDirectional(BulletStyle(figure.detail));
    return figure.motif == Motif::Emitter || figure.motif == Motif::Ship || figure.motif == Motif::Turret;
}

void paintFigure(QPainter& painter, const Figure& figure, const QColor& color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(figure.opacity / 255.0);
    painter.scale(figure.radius, figure.radius);
    const Artist artist(painter, color);
    if (isBullet(figure.motif))
        paintBullet(artist, figure);
    else if (isCraft(figure.motif))
        paintCraft(artist, figure);
    else
        paintToken(artist, figure);
    painter.restore();
}

QRect paintedPart(const QImage& image)
{
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int first = 0;
        int end = image.width();
        while (first < end && qAlpha(row[first]) <= 2)
            ++first;
        while (first < end && qAlpha(row[end - 1]) <= 2)
            --end;
        if (first < end)
            part |= QRect(first, y, end - first, 1);
    }
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part;
}

} // namespace gloam
