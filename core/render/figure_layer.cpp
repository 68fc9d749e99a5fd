#include "core/render/figure_layer.h"

#include "core/base/angles.h"
#include "core/sim/bullets.h"

#include <QPainter>

namespace gloam {

void FigureLayer::begin(const Camera& camera)
{
    m_camera = camera;
    m_stamps.reset(camera.size.height());
    m_unstamped.reset(camera.size.height());
}

inline float FigureLayer::radiusInImage(float radius) const
{
    constexpr float smallest = 1.25f; // so that nothing vanishes from an overview
    constexpr float largest = 1e6f;   // QPainter's fixed-point numbers hold no more
    return std::clamp(radius * float(m_camera.scale), smallest, largest);
}

inline bool FigureLayer::isInSight(const Placed& placed) const
{
    const float reach = placed.figure.radius * float(figureExtent);
    return placed.x > -reach && placed.y > -reach && placed.x < float(m_camera.size.width()) + reach &&
           placed.y < float(m_camera.size.height()) + reach;
}

inline void FigureLayer::place(const Placed& placed, Sheet* sheet)
{
    if (sheet) {
        constexpr int lift = 1024; // past any sprite's reach, so that truncating rounds down
        const int phases = 1 << sheet->phaseBits;
        const int x = int((placed.x + lift) * float(phases));
        const int y = int((placed.y + lift) * float(phases));
        if (const Sprite* sprite =
                m_atlas.sprite(*sheet, sheet->indexOf(placed.degrees, x & (phases - 1), y & (phases - 1)))) {
            const int left = (x >> sheet->phaseBits) - lift + sprite->left;
            const int top = (y >> sheet->phaseBits) - lift + sprite->top;
            if (left + sprite->width > 0)
                m_stamps.add({sprite->blocks.data(), left, top, sprite->width, sprite->height, placed.color}, top,
                             top + sprite->height);
            return;
        }
    }
    m_unstamped.add(placed, Box::around({placed.x, placed.y}, placed.figure.radius * figureExtent));
}

void FigureLayer::add(Figure figure, QRgb color, Vec2 at, double degrees)
{
    figure.radius = radiusInImage(figure.radius);
    const Vec2 centre = m_camera.toImage(at);
    const Placed placed{figure, color, float(centre.x), float(centre.y), float(wrapDegrees(degrees))};
    if (isInSight(placed))
        place(placed, m_atlas.sheetFor(figure));
}

void FigureLayer::add(const Bullets& bullets, double share)
{
    // Bullets of one style nearly always have one size, so the last sheet of each style saves looking it up.
    std::array<std::pair<Figure, Sheet*>, bulletStyleCount> recent;
    recent.fill({{.radius = 0}, nullptr});
    const Camera camera = m_camera;
    for (int index = 0, count = bullets.size(); index < count; ++index) {
        const BulletLook look = bullets.look[index];
        const Vec2 centre = camera.toImage(bullets.at(index) - bullets.velocity(index) * (1 - share));
        const Figure figure{.motif = look.isWarning ? Motif::Warning : Motif::Bullet,
                            .detail = std::uint8_t(look.style),
                            .radius = radiusInImage(bullets.radius[index])};
        const Placed placed{figure, qRgb(look.red, look.green, look.blue), float(centre.x), float(centre.y),
                            bullets.facing[index]};
        if (!isInSight(placed))
            continue;
        auto& [recentFigure, sheet] = recent[figure.detail];
        if (recentFigure != figure) {
            recentFigure = figure;
            sheet = m_atlas.sheetFor(figure);
        }
        place(placed, sheet);
    }
}

void FigureLayer::draw(const Band& band) const
{
    drawStamps(band, m_stamps.in(band));
    if (m_unstamped.in(band).empty())
        return;
    QImage rows(reinterpret_cast<uchar*>(band.pixels), band.width, band.bottom - band.top,
                band.stride * qsizetype(sizeof(QRgb)), QImage::Format_RGB32);
    QPainter painter(&rows);
    for (const Placed& placed : m_unstamped.in(band)) {
        painter.setTransform(QTransform::fromTranslate(placed.x, placed.y - float(band.top)));
        if (isTurnable(placed.figure))
            painter.rotate(placed.degrees);
        paintFigure(painter, placed.figure, placed.color);
    }
}

} // namespace gloam
