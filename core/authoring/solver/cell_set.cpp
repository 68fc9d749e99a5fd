#include "core/authoring/solver/cell_set.h"

#include <array>
#include <bit>
#include <functional>
#include <numbers>

namespace gloam {
namespace {

constexpr int cellsPerWord = 64;

/// Cells that are k apart have a gap of k − 1 between them.
std::vector<int> spreadWidths(double strideInCells)
{
    const auto cellsWithin = [](double reach) { return std::max(1, int(std::ceil(reach - 1e-9))); };
    std::vector<int> widths(cellsWithin(strideInCells) + 1);
    for (int rows = 0; rows < int(widths.size()); ++rows) {
        const double gap = std::max(0, rows - 1);
        widths[rows] = cellsWithin(std::sqrt(strideInCells * strideInCells - gap * gap));
    }
    return widths;
}

/// The first cell whose centre is at or past `place`, which is in cells; from 0 to `count`.
int firstCellFrom(double place, int count)
{
    return int(std::clamp(std::ceil(place - 0.5), 0.0, double(count)));
}

} // namespace

CellSet::CellSet(const Box& box, double cellSide, double stride)
    : m_origin(box.min),
      m_side(cellSide),
      m_columns(int(box.size().x / cellSide) + 1),
      m_rows(int(box.size().y / cellSide) + 1),
      m_widths(spreadWidths(stride / cellSide)),
      m_rowWords((m_columns + m_widths[0]) / cellsPerWord + 1),
      m_words(std::size_t(m_rows) * m_rowWords)
{
}

double CellSet::cellRadius() const
{
    return m_side / std::numbers::sqrt2;
}

bool CellSet::isEmpty() const
{
    return std::ranges::none_of(m_words, std::identity());
}

Vec2 CellSet::someCell() const
{
    std::vector<int> used;
    for (int k = 0; k < int(m_words.size()); ++k) {
        if (m_words[k] != 0)
            used.push_back(k);
    }
    const int word = used[used.size() / 2];
    const int row = word / m_rowWords;
    const int column = word % m_rowWords * cellsPerWord + std::countr_zero(m_words[word]);
    return m_origin + Vec2{column + 0.5, row + 0.5} * m_side;
}

bool CellSet::isWithin(const CellSet& other) const
{
    return std::ranges::equal(m_words, other.m_words, [](Word own, Word theirs) { return (own & ~theirs) == 0; });
}

void CellSet::insert(Vec2 point)
{
    const Vec2 cell = (point - m_origin) / m_side;
    m_words[int(cell.y) * m_rowWords + int(cell.x) / cellsPerWord] |= Word{1} << (int(cell.x) % cellsPerWord);
}

void CellSet::fill()
{
    std::ranges::fill(m_words, ~Word{0});
    for (int row = 0; row < m_rows; ++row)
        clearRun(row, m_columns, m_rowWords * cellsPerWord);
}

void CellSet::intersect(const CellSet& other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_and());
}

void CellSet::spread()
{
    // Dilation by a disc, taken as a stack of level runs. The set is widened a cell at a time, and laid down again at
    // each distance up and down where the disc has that width.
    const std::size_t count = m_words.size();
    std::vector<Word> wide(count + 2);
    std::vector<Word> wider(count + 2);
    std::ranges::copy(m_words, wide.begin() + 1);
    int width = 0;
    for (int rows = int(m_widths.size()) - 1; rows >= 0; --rows) {
        for (; width < m_widths[rows]; ++width) {
            for (std::size_t k = 1; k <= count; ++k)
                wider[k] = wide[k] | wide[k] << 1 | wide[k] >> 1 | wide[k - 1] >> 63 | wide[k + 1] << 63;
            std::swap(wide, wider);
        }
        const std::size_t offset = std::size_t(rows) * m_rowWords;
        for (std::size_t k = offset; k < count; ++k) {
            m_words[k] |= wide[k - offset + 1];
            m_words[k - offset] |= wide[k + 1];
        }
    }
    for (int row = 0; row < m_rows; ++row)
        clearRun(row, m_columns, m_rowWords * cellsPerWord);
}

template <class Reach> void CellSet::cut(const Box& bounds, std::span<const HalfPlane> limits, Reach reach)
{
    const int endRow = firstCellFrom((bounds.max.y - m_origin.y) / m_side, m_rows);
    for (int row = firstCellFrom((bounds.min.y - m_origin.y) / m_side, m_rows); row < endRow; ++row) {
        const double y = m_origin.y + (row + 0.5) * m_side;
        const double half = reach(y);
        double left = bounds.centre().x - half;
        double right = bounds.centre().x + half;
        for (const auto& [normal, offset] : limits) {
            const double needed = offset - normal.y * y;
            if (normal.x > 0)
                left = std::max(left, needed / normal.x);
            else if (normal.x < 0)
                right = std::min(right, needed / normal.x);
            else if (needed > 0)
                right = -Box::far;
        }
        clearRun(row, firstCellFrom((left - m_origin.x) / m_side, m_columns),
                 firstCellFrom((right - m_origin.x) / m_side, m_columns));
    }
}

void CellSet::cutDisc(Vec2 centre, double radius, std::span<const HalfPlane> limits)
{
    if (radius > 0)
        cut(Box::around(centre, radius), limits,
            [&](double y) { return std::sqrt(std::max(0.0, radius * radius - (y - centre.y) * (y - centre.y))); });
}

void CellSet::cutBox(const Box& box)
{
    cut(box, {}, [&](double) { return box.size().x / 2; });
}

void CellSet::cutCapsule(Vec2 from, Vec2 to, double radius)
{
    cutDisc(from, radius);
    cutDisc(to, radius);
    if (from == to || radius <= 0)
        return;
    const Vec2 along = normalized(to - from);
    const Vec2 across = perpendicular(along);
    const std::array<HalfPlane, 4> sides{{{along, dot(along, from)},
                                          {-along, dot(-along, to)},
                                          {across, dot(across, from) - radius},
                                          {-across, dot(-across, from) - radius}}};
    const Box bounds = Box::between(from, to).grown(radius);
    cut(bounds, sides, [&](double) { return bounds.size().x / 2; });
}

void CellSet::clearRun(int row, int first, int end)
{
    while (first < end) {
        const int bit = first % cellsPerWord;
        const int count = std::min(end - first, cellsPerWord - bit);
        m_words[row * m_rowWords + first / cellsPerWord] &= ~(~Word{0} >> (cellsPerWord - count) << bit);
        first += count;
    }
}

} // namespace gloam
