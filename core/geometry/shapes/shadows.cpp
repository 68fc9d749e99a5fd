// The lower envelope of segments round a point, by divide and conquer. An envelope is a list of pieces in order of
// bearing, each the nearest of its set in the directions that it covers. Two are merged in one pass: between one end of
// a piece and the next, each has at most one straight piece, and two of those change places at most once.
#include "core/geometry/shapes/shadows.h"

#include <vector>

namespace gloam {
namespace {

constexpr double wholeTurn = 4;
constexpr double narrowestPiece = 1e-11; // of bearing; anything less is rounding

/// Rises with the angle of `way`, from 0 to 4, and takes no trigonometry.
double bearingOf(Vec2 way)
{
    const double sine = way.y / (std::abs(way.x) + std::abs(way.y));
    return way.x < 0 ? 2 - sine : way.y < 0 ? wholeTurn + sine : sine;
}

Vec2 wayOfBearing(double bearing)
{
    const double sine = bearing < 1 ? bearing : bearing < 3 ? 2 - bearing : bearing - wholeTurn;
    const double cosine = 1 - std::abs(sine);
    return {bearing < 1 || bearing >= 3 ? cosine : -cosine, sine};
}

/// A side, measured from the eye and clockwise round it, between two bearings.
struct ShadowPiece {
    double from = 0;
    double to = 0;
    const Segment* side = nullptr;

    Vec2 at(double bearing) const
    {
        const Vec2 way = wayOfBearing(bearing);
        const double before = std::max(0.0, cross(side->a, way));
        const double after = std::max(0.0, cross(way, side->b));
        return before > 0 ? lerp(side->a, side->b, before / (before + after)) : side->a;
    }
};

using Envelope = std::vector<ShadowPiece>;

void extend(Envelope& envelope, const ShadowPiece& piece)
{
    if (!envelope.empty() && envelope.back().side == piece.side && piece.from - envelope.back().to < narrowestPiece)
        envelope.back().to = piece.to;
    else if (piece.to - piece.from >= narrowestPiece)
        envelope.push_back(piece);
}

/// One piece, or two if it lies across bearing 0, or none if it is seen edge on or from behind.
void addPieces(Envelope& envelope, const Segment& side)
{
    if (cross(side.a, side.b) <= 0)
        return;
    const double from = bearingOf(side.a);
    const double to = bearingOf(side.b);
    if (from - to > 1) {
        extend(envelope, {0, to, &side});
        extend(envelope, {from, wholeTurn, &side});
    } else {
        extend(envelope, {from, to, &side});
    }
}

/// Adds whichever is nearer between two bearings that both cover.
void addNearer(Envelope& envelope, const ShadowPiece& first, const ShadowPiece& second, double from, double to)
{
    const Segment one{first.at(from), first.at(to)};
    const Segment other{second.at(from), second.at(to)};
    const bool startsNearer = dot(one.a, one.a) <= dot(other.a, other.a);
    const bool endsNearer = dot(one.b, one.b) <= dot(other.b, other.b);
    double change = from;
    if (startsNearer != endsNearer) {
        const double before = std::abs(cross(other.b - other.a, one.a - other.a));
        const double after = std::abs(cross(other.b - other.a, one.b - other.a));
        const double bearing = bearingOf(lerp(one.a, one.b, before > 0 ? before / (before + after) : 0));
        change = std::clamp(from - bearing > 2 ? to : bearing, from, to); // a whole turn reads as none
        extend(envelope, {from, change, startsNearer ? first.side : second.side});
    }
    extend(envelope, {change, to, endsNearer ? first.side : second.side});
}

Envelope merged(const Envelope& first, const Envelope& second)
{
    static constexpr ShadowPiece none{Box::far, Box::far};
    Envelope envelope;
    envelope.reserve(first.size() + 2 * second.size());
    double reached = 0;
    for (std::size_t j = 0, k = 0; j < first.size() || k < second.size();) {
        const ShadowPiece& one = j < first.size() ? first[j] : none;
        const ShadowPiece& other = k < second.size() ? second[k] : none;
        const double from = std::max(reached, std::min(one.from, other.from));
        const auto nextEndOf = [from](const ShadowPiece& piece) { return piece.from > from ? piece.from : piece.to; };
        reached = std::min(nextEndOf(one), nextEndOf(other));
        if (one.from <= from && other.from <= from)
            addNearer(envelope, one, other, from, reached);
        else
            extend(envelope, {from, reached, one.from <= from ? one.side : other.side});
        j += std::size_t(one.to <= reached);
        k += std::size_t(other.to <= reached);
    }
    return envelope;
}

Envelope envelopeOf(std::span<const Segment> sides)
{
    if (sides.size() > 1)
        return merged(envelopeOf(sides.first(sides.size() / 2)), envelopeOf(sides.subspan(sides.size() / 2)));
    Envelope envelope;
    for (const Segment& side : sides)
        addPieces(envelope, side);
    return envelope;
}

/// The sides of an outline hide none of each other. Rounding may leave cracks and overlaps, which this closes.
Envelope envelopeOfOutline(std::span<const Segment> sides)
{
    Envelope pieces;
    for (const Segment& side : sides)
        addPieces(pieces, side);
    std::ranges::stable_sort(pieces, {}, &ShadowPiece::from);
    Envelope envelope;
    for (const ShadowPiece& piece : pieces) {
        const double reached = envelope.empty() ? 0 : envelope.back().to;
        if (piece.to > reached)
            envelope.push_back({reached, piece.to, piece.side});
    }
    if (!envelope.empty())
        envelope.back().to = wholeTurn;
    return envelope;
}

} // namespace

Points withShadows(const Points& outline, Vec2 eye, std::span<const Segment> edges)
{
    std::vector<Segment> sides;
    sides.reserve(outline.size() + edges.size());
    for (std::ptrdiff_t k = 0; k < outline.size(); ++k)
        sides.push_back({outline[k] - eye, outline[k + 1 < outline.size() ? k + 1 : 0] - eye});
    for (const Segment& edge : edges) {
        const Segment side{edge.a - eye, edge.b - eye};
        sides.push_back(cross(side.a, side.b) > 0 ? side : Segment{side.b, side.a});
    }
    const Envelope lit = merged(envelopeOfOutline(std::span(sides).first(outline.size())),
                                envelopeOf(std::span(sides).last(edges.size())));

    constexpr double samePlaceWithin = 1e-7;
    Points corners;
    corners.reserve(2 * std::ssize(lit));
    for (const ShadowPiece& piece : lit) {
        for (const Vec2 corner : {eye + piece.at(piece.from), eye + piece.at(piece.to)}) {
            if (corners.isEmpty() ||
                std::abs(corner.x - corners.last().x) + std::abs(corner.y - corners.last().y) > samePlaceWithin)
                corners.append(corner);
        }
    }
    return corners;
}

} // namespace gloam
