// Divide and conquer, by a randomised binary space partition. Two segments cross at a point inside both, so a line
// rules out each pair with one on either side of it, and each pair with one along it and the other not across it.
// Segments are never cut, so every test is exact, and every pair that is left belongs to exactly one smaller search.
#include "core/geometry/shapes/crossings.h"

#include "core/base/random.h"

#include <span>

namespace gloam {
namespace {

class CrossingSearch {
public:
    using Group = std::span<Segment>;

    explicit CrossingSearch(const std::function<bool(Vec2)>& visit) : m_visit(visit) {}

    /// Both of these reorder their groups.
    void within(Group group)
    {
        if (!m_goesOn)
            return;
        if (group.size() * group.size() <= 2 * fewPairs) {
            for (std::size_t k = 1; k < group.size(); ++k)
                tryEachPair(group.subspan(k, 1), group.first(k));
        } else if (const std::optional<Segment> line = findDivider(group, group)) {
            const Parts parts = divided(group, *line);
            within(parts.left);
            within(parts.right);
            within(parts.across);
            between(parts.across, parts.notAcross);
        } else {
            const Group half = group.first(group.size() / 2);
            const Group rest = group.subspan(half.size());
            within(half);
            within(rest);
            between(half, rest);
        }
    }

    void between(Group larger, Group smaller)
    {
        if (larger.size() < smaller.size())
            std::swap(larger, smaller);
        if (!m_goesOn || smaller.empty())
            return;
        if (smaller.size() <= 2 || larger.size() * smaller.size() <= fewPairs) {
            tryEachPair(larger, smaller);
        } else if (const std::optional<Segment> line = findDivider(larger, smaller)) {
            const Parts first = divided(larger, *line);
            const Parts second = divided(smaller, *line);
            between(first.left, second.left);
            between(first.right, second.right);
            between(first.notAcross, second.across);
            between(first.across, smaller);
        } else {
            between(larger.first(larger.size() / 2), smaller);
            between(larger.subspan(larger.size() / 2), smaller);
        }
    }

private:
    static constexpr std::size_t fewPairs = 512;

    /// A segment that only touches a line is on the side of its other end.
    enum class Side { Left, Right, Along, Across };

    struct Parts {
        Group left;
        Group right;
        Group notAcross; // those two, and what lies along the line
        Group across;
    };

    static Side sideOf(const Segment& segment, const Segment& line)
    {
        const int first = orientation(line.a, line.b, segment.a);
        const int second = orientation(line.a, line.b, segment.b);
        if (first + second != 0)
            return first + second < 0 ? Side::Left : Side::Right;
        return first == 0 ? Side::Along : Side::Across;
    }

    static Parts divided(Group group, const Segment& line)
    {
        const auto moveToFront = [&](Group some, Side side) {
            const auto rest =
                std::ranges::partition(some, [&](const Segment& each) { return sideOf(each, line) == side; });
            return some.first(some.size() - rest.size());
        };
        const Group left = moveToFront(group, Side::Left);
        const Group right = moveToFront(group.subspan(left.size()), Side::Right);
        const Group along = moveToFront(group.subspan(left.size() + right.size()), Side::Along);
        const std::size_t notAcross = left.size() + right.size() + along.size();
        return {left, right, group.first(notAcross), group.subspan(notAcross)};
    }

    const Segment& anyOf(Group group) { return group[m_random.below(int(group.size()))]; }

    /// A line along a segment, or through the ends of two, that rules out a good part of a sample of the pairs.
    std::optional<Segment> findDivider(Group first, Group second)
    {
        constexpr int attempts = 16;
        constexpr int samples = 16;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const Group source = attempt % 4 < 2 ? second : first;
            Segment line = anyOf(source);
            if (attempt % 2 == 1)
                line.b = anyOf(source).b;
            if (line.a == line.b)
                continue;
            int ruledOut = 0;
            for (int sample = 0; sample < samples; ++sample) {
                const Side one = sideOf(anyOf(first), line);
                const Side other = sideOf(anyOf(second), line);
                ruledOut += one != Side::Across && other != Side::Across && (one != other || one == Side::Along);
            }
            if (ruledOut >= samples / 3)
                return line;
        }
        return {};
    }

    void tryEachPair(Group first, Group second)
    {
        for (const Segment& one : first) {
            for (const Segment& other : second) {
                if (!m_goesOn || !overlap(one.box(), other.box()))
                    continue;
                if (const std::optional<Vec2> at = crossing(one, other))
                    m_goesOn = m_visit(*at);
            }
        }
    }

    const std::function<bool(Vec2)>& m_visit;
    bool m_goesOn = true;
    Random m_random;
};

} // namespace

void forEachCrossing(std::vector<Segment> segments, const std::function<bool(Vec2)>& visit)
{
    for (Segment& segment : segments)
        segment = onLattice(segment);
    CrossingSearch(visit).within(segments);
}

bool hasCrossing(std::vector<Segment> segments)
{
    bool isFound = false;
    forEachCrossing(std::move(segments), [&](Vec2) {
        isFound = true;
        return false;
    });
    return isFound;
}

} // namespace gloam
