#include "core/render/laser_layer.h"

#include "core/barrage/beam_sweep.h"
#include "core/barrage/laser.h"
#include "core/render/art/colors.h"

namespace gloam {
namespace {

/// How much of a laser's drawn width hits.
constexpr double hittingFraction = 0.42;

/// The line of a laser that is aimed from its muzzle, as it lay `rewind` ticks ago.
Points sweptBack(const Laser& laser, double rewind)
{
    constexpr double fastestSweep = 15; // degrees a tick; a quicker turn shows as a jump
    if (rewind == 0 || std::abs(laser.muzzle.angle - laser.muzzleBefore.angle) > fastestSweep)
        return laser.line;
    const BeamSweep sweep(laser.muzzleBefore, laser.muzzle);
    Points line{lerp(laser.muzzle.at, laser.muzzleBefore.at, rewind)};
    forEachBeamLeg(laser.line,
                   [&](const BeamLeg& leg) { line.append(leg.core.b - sweep.of(leg, leg.core.b) * rewind); });
    return line;
}

/// At a sharp turn the ends of two legs are round, and overlap.
std::array<float, 2> mitreOf(Vec2 before, Vec2 after)
{
    const Vec2 mitre = mitreBetween(before, after).value_or(Vec2());
    return {float(mitre.x), float(mitre.y)};
}

} // namespace

void LaserLayer::begin(const Camera& camera)
{
    m_camera = camera;
    m_warnings.begin(camera);
    m_ribbons.reset(camera.size.height);
    m_costumes.begin(camera);
    m_flares.begin(camera);
}

void LaserLayer::add(std::span<const Laser> lasers, std::span<Costume* const> costumes, Team team, double fraction)
{
    constexpr double leastReach = 1.5; // so that nothing vanishes from an overview
    const double rewind = 1 - fraction;
    for (const Laser& laser : lasers) {
        if (laser.line.size() < 2)
            continue;
        const Pixel color = pixelOf(laser.look.red, laser.look.green, laser.look.blue);
        if (laser.look.isWarning) {
            addWarning(sweptBack(laser, rewind), color);
            continue;
        }
        Costume* costume = laser.look.sprite() < 0 ? nullptr : costumes[laser.look.sprite()];
        const bool isHostile = team == Team::Enemy && !laser.look.isHarmless;
        const double reach = std::max(laser.radius / hittingFraction * m_camera.scale, leastReach);
        if (laser.kind == LaserKind::Straight) {
            const Points line = sweptBack(laser, rewind);
            trace(line, reach);
            if (isHostile && !costume)
                addFlares(laser, line, color);
        } else {
            const bool hasHead = laser.head != Laser::noHead;
            const bool hasLeftMuzzle = !hasHead || laser.lineLength >= laser.length;
            const double way = laser.speed * rewind * m_camera.scale;
            trace(laser.line, reach);
            slideBack(hasLeftMuzzle ? way : 0, hasHead ? way : 0);
            taper();
        }
        if (costume)
            addCostume(*costume, laser);
        else
            addRibbon({.line = {.color = color}, .opacity = isHostile ? 1 : 0.3f, .hasCore = isHostile});
    }
}

/// Makes nodes of `line` by the Reumann-Witkam algorithm: a leg goes on for as long as the line stays in a narrow strip
/// along its first step. On an arc, the leg then strays by a quarter of that strip's half width.
void LaserLayer::trace(const Points& line, double reach)
{
    constexpr double halfStrip = 1.2;
    m_nodes.assign(1, {m_camera.toImage(line.first()), 0, reach});
    Vec2 last = m_nodes.back().at;
    Vec2 direction;
    const auto endLeg = [&] {
        if (const double leg = distance(m_nodes.back().at, last); leg > 0)
            m_nodes.push_back({last, m_nodes.back().along + leg, reach});
    };
    for (const Vec2 place : line) {
        const Vec2 next = m_camera.toImage(place);
        if (dot(direction, next - last) <= 0 || std::abs(cross(direction, next - m_nodes.back().at)) > halfStrip) {
            endLeg();
            direction = normalized(next - last);
        }
        last = next;
    }
    endLeg();
}

/// Moves each end back along the line by so many pixels.
void LaserLayer::slideBack(double tail, double head)
{
    if (m_nodes.size() < 2)
        return;
    const auto moveAlong = [](Node& node, const Node& neighbour, double along) {
        node.at = lerp(node.at, neighbour.at, (along - node.along) / (neighbour.along - node.along));
        node.along = along;
    };
    moveAlong(m_nodes.front(), m_nodes[1], -tail);
    const double end = m_nodes.back().along - head;
    while (m_nodes.size() > 1 && m_nodes[m_nodes.size() - 2].along >= end)
        m_nodes.pop_back();
    if (m_nodes.size() > 1)
        moveAlong(m_nodes.back(), m_nodes[m_nodes.size() - 2], end);
}

/// Narrows both ends along a parabola, down to the width that hits.
void LaserLayer::taper()
{
    constexpr double reachesLong = 6;
    const double tail = m_nodes.front().along;
    const double head = m_nodes.back().along;
    const double span = std::min((head - tail) / 2, reachesLong * m_nodes.front().reach);
    if (span <= 0)
        return;
    for (const double along : {tail + span / 2, tail + span, head - span, head - span / 2}) {
        const auto after = std::ranges::lower_bound(m_nodes, along, {}, &Node::along);
        if (after == m_nodes.begin() || after == m_nodes.end())
            continue;
        const Node before = *std::prev(after);
        if (std::min(along - before.along, after->along - along) > span / 8) {
            const Vec2 at = lerp(before.at, after->at, (along - before.along) / (after->along - before.along));
            m_nodes.insert(after, {at, along, before.reach});
        }
    }
    for (Node& node : m_nodes) {
        const double outwards = std::max(1 - std::min(node.along - tail, head - node.along) / span, 0.0);
        node.reach *= 1 - (1 - hittingFraction) * outwards * outwards;
    }
}

/// Lays a copy of `ribbon` along each leg.
void LaserLayer::addRibbon(Ribbon ribbon)
{
    const auto directionFrom = [this](std::size_t node) {
        if (node + 1 == m_nodes.size())
            return Vec2();
        return (m_nodes[node + 1].at - m_nodes[node].at) / (m_nodes[node + 1].along - m_nodes[node].along);
    };
    for (std::size_t node = 1; node < m_nodes.size(); ++node) {
        const Node& from = m_nodes[node - 1];
        const Node& to = m_nodes[node];
        ribbon.startMitre = ribbon.endMitre;
        ribbon.endMitre = mitreOf(directionFrom(node - 1), directionFrom(node));
        ribbon.startReach = float(from.reach);
        ribbon.endReach = float(to.reach);
        const double reach = std::max(from.reach, to.reach);
        if (ribbon.line.lay({from.at, to.at}, reach, m_camera.imageBox()))
            m_ribbons.add(ribbon, Box::between(from.at, to.at).grown(reach));
    }
}

/// Stretches it along the nodes.
void LaserLayer::addCostume(Costume& costume, const Laser& laser)
{
    std::vector<Vec2> line;
    std::ranges::transform(m_nodes, std::back_inserter(line), &Node::at);
    m_costumes.addAlong(costume, line, std::max(laser.radius * m_camera.scale, 0.5),
                        costume.tintOn(wearerColorOf(laser.look)));
}

void LaserLayer::addWarning(const Points& line, Pixel color)
{
    for (std::ptrdiff_t k = 1; k < line.size(); ++k) {
        m_warnings.add({line[k - 1], line[k]}, {faded(mix(color, blackPixel, 0.6), 0.45), 2.6, 1.5});
        m_warnings.add({line[k - 1], line[k]}, {faded(mix(color, whitePixel, 0.35), 0.9), 0.9});
    }
}

/// At the muzzle, and wherever it meets a wall.
void LaserLayer::addFlares(const Laser& laser, const Points& line, Pixel color)
{
    const double whole = lengthOf(laser.line);
    const bool endsAtWall = whole < laser.length - 1;
    const double width = 2 * laser.radius + 4 * std::sqrt(laser.radius);
    for (const Vec2 at : line.mid(0, line.size() - (endsAtWall ? 0 : 1))) {
        m_flares.add({at, at}, {faded(color, 0.5), 1.6 * width, 1.6 * width});
        m_flares.add({at, at}, {whitePixel, 0.8 * width, 0.8 * width});
        for (const Vec2 ray : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}})
            m_flares.add({at, at + ray * (1.2 * width)}, {glowing(whitePixel, 1), width / 10, width / 10, 3});
    }
}

void LaserLayer::draw(const Band& band) const
{
    m_warnings.draw(band);
    drawRibbons(band, m_ribbons.in(band));
    m_costumes.draw(band);
    m_flares.draw(band);
}

} // namespace gloam
