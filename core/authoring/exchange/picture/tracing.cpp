#include "core/authoring/exchange/picture/tracing.h"

#include "core/authoring/exchange/common/omissions.h"
#include "core/authoring/exchange/common/open_area.h"
#include "core/authoring/exchange/common/solids.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/exchange/picture/contours.h"
#include "core/authoring/exchange/picture/corridors.h"
#include "core/authoring/exchange/picture/simplify.h"
#include "core/base/limits.h"
#include "core/geometry/shapes/segment.h"

namespace gloam::tracing {
namespace {

bool hasRoomAt(const Level& level, Vec2 place, double radius)
{
    return std::ranges::none_of(level.polygons, [&](const Polygon& solid) {
        Vec2 from = solid.points.last();
        const auto isNear = [&](Vec2 to) { return distance(Segment{std::exchange(from, to), to}, place) < radius; };
        return encloses(solid.points, place) || std::ranges::any_of(solid.points, isNear);
    });
}

bool isOfOneTone(const Raster& ink)
{
    return std::ranges::adjacent_find(ink.values(), std::not_equal_to()) == ink.values().end();
}

class Tracer {
    GLOAM_TRANSLATION_CONTEXT(Tracing)

public:
    static TracedPicture trace(const Picture& picture, const TraceOptions& options)
    {
        const Image image = picture.pixels();
        if (image.isNull())
            throw Error(tr("the picture is damaged"));
        InkMask mask = findInk(image, options.ink, options.threshold);
        if (mask.darkest == mask.lightest)
            throw Error(tr("there is nothing to trace: the picture needs both dark and light areas"));
        if (isOfOneTone(mask.pixels))
            throw Error(tr("there is nothing to trace at this threshold: try one from %1 to %2")
                            .arg(mask.darkest + 1, mask.lightest));
        return Tracer(std::move(mask), options).run(picture);
    }

private:
    Tracer(InkMask mask, const TraceOptions& options)
        : m_ink(std::move(mask.pixels)), m_contours(contoursOf(m_ink)), m_result{.options = options}
    {
        if (!options.ink && mask.ink == InkTone::Light)
            m_result.warnings.append(tr("the picture seems to be drawn in light lines, so its light areas are solid"));
        m_result.options.ink = mask.ink;
        m_result.options.threshold = mask.threshold;
    }

    TracedPicture run(const Picture& picture)
    {
        TraceOptions& options = m_result.options;
        Level& level = m_result.level;
        m_widths = meanWidthsOf(m_contours, m_ink.size());
        const double speck = options.speck.emplace(options.speck.value_or(usualSpeck()));
        Omissions omissions;
        omissions.add(tr("specks"), removeSpecks(m_contours, m_ink, speck));
        m_result.warnings += omissions.warnings();
        if (m_contours.isEmpty() || isOfOneTone(m_ink))
            throw Error(tr("there is nothing to trace but specks of less than %1 pixels").arg(speck));
        for (const Points& contour : std::as_const(m_contours))
            m_drawing = m_drawing.united(Box::of(contour));

        const double way = narrowestWay(m_ink, m_drawing, m_widths.paper);
        const double scale = options.scale.emplace(options.scale.value_or(scaleFor(way)));
        level.size = tidied(Vec2{double(m_ink.width()), double(m_ink.height())} * scale);
        if (std::max(level.size.x, level.size.y) > limits::arenaSide || std::min(level.size.x, level.size.y) < 1)
            throw Error(tr("at this scale the arena would be %1 × %2; a side must be from 1 to %3")
                            .arg(level.size.x, level.size.y, limits::arenaSide));
        level.ambient = Color::of(0xffffff); // it has no lights
        level.floor = Color::of(0xb4b6c2);
        if (options.showsPicture) {
            level.backdrop = picture;
            level.backdropRegion = level.arena();
        }
        addSolids(options.simplification.emplace(options.simplification.value_or(usualSimplification())), scale);
        addPlayer(way * scale, scale);
        return m_result;
    }

    /// Small beside the walls or the corridors, so that a pillar stays, and small in the picture.
    double usualSpeck() const
    {
        const double side =
            std::min(std::max(0.7 * m_widths.ink, m_widths.paper / 6), std::max(3.5, m_ink.longerSide() / 150.0));
        return isBlocky() ? std::min(1.0, std::floor(side)) : std::floor(side * 2) / 2;
    }

    /// Then each pixel was put there on purpose, and a step is no slant.
    bool isBlocky() const { return m_widths.paper < 4 || m_ink.longerSide() <= 64; }

    double usualSimplification() const
    {
        return isBlocky() ? 0 : std::max(1.0, std::floor(std::min(m_widths.paper / 8, m_ink.longerSide() / 500.0)) / 2);
    }

    /// A picture is shrunk no further than to the usual arena.
    double scaleFor(double way) const
    {
        constexpr double comfortableWay = 48;
        const double side = m_ink.longerSide();
        const double shorterSide = std::min(m_ink.width(), m_ink.height());
        const double wanted =
            std::max(comfortableWay / std::min(way, shorterSide), std::min(1.0, Level().size.x / side));
        const double step = wanted > 4 ? 1 : wanted > 1 ? 0.25 : 0.0625;
        return std::min(std::ceil(wanted / step) * step, std::floor(limits::arenaSide / side));
    }

    void addSolids(double tolerance, double scale)
    {
        List<Points> rings;
        std::ptrdiff_t segments = 0;
        for (const Points& contour : std::as_const(m_contours)) {
            Points& ring = rings.append(simplified(contour, m_ink, tolerance));
            for (Vec2& point : ring)
                point = tidied(point * scale);
            segments += ring.size();
        }
        requireFewEnoughCorners(segments);
        for (const Points& outline : solidsWithin(rings)) {
            Polygon& solid = m_result.level.polygons.append({.points = outline, .color = Color::of(0x1c1f2c)});
            if (m_result.options.showsPicture)
                solid.skin.write().hidden = true;
        }
    }

    /// Within the drawing if there is room, as the margin round a maze can be larger than its corridors.
    void addPlayer(double way, double scale)
    {
        Level& level = m_result.level;
        Token player;
        if (const double shrunk = way / (2.4 * player.radius); shrunk < 1) {
            for (double* radius : {&player.radius, &player.hitRadius, &player.grazeRadius})
                *radius = std::max(1.0, std::floor(*radius * shrunk * 4) / 4);
            m_result.warnings.append(tr("the corridors are narrow at this scale, so the player is smaller than usual"));
        }
        player.at =
            startInLargestOpenArea(level, player.radius, [&](Vec2 place) { return m_drawing.contains(place / scale); });
        if (!hasRoomAt(level, player.at, player.radius))
            player.at = startInLargestOpenArea(level, player.radius);
        level.tokens.append(player);
    }

    Raster m_ink;
    List<Points> m_contours;
    MeanWidths m_widths;
    Box m_drawing; // round all the ink
    TracedPicture m_result;
};

} // namespace
} // namespace gloam::tracing

namespace gloam {

TracedPicture tracePicture(const Picture& picture, const TraceOptions& options)
{
    return tracing::Tracer::trace(picture, options);
}

} // namespace gloam
