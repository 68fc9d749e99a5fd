// Each cell of paper has a clearance, its distance from the ink. Seen as a landscape, a corridor is a level ridge, a
// room is a peak, and a doorway is the pass between two peaks.
#include "core/authoring/exchange/picture/corridors.h"

#include <array>
#include <ranges>

namespace gloam::tracing {
namespace {

class Landscape {
public:
    /// A cell is a square of that many pixels, and is ink if any of them is. A ring of ink lies round the picture.
    Landscape(const Raster& ink, int cell)
        : m_cell(cell),
          m_width((ink.width() + cell - 1) / cell + 2),
          m_steps{-1, 1, -m_width, m_width, -m_width - 1, -m_width + 1, m_width - 1, m_width + 1}
    {
        const int height = (ink.height() + cell - 1) / cell + 2;
        m_clearance.resize(std::size_t(m_width) * height);
        for (int y = 1; y < height - 1; ++y)
            std::fill_n(m_clearance.begin() + std::ptrdiff_t{y} * m_width + 1, m_width - 2, unmeasured);
        for (int y = 0; y < ink.height(); ++y) {
            for (int x = 0; x < ink.width(); ++x) {
                if (ink.at(x, y) != 0)
                    m_clearance[(y / cell + 1) * m_width + x / cell + 1] = 0;
            }
        }
        measureClearance();
    }

    double narrowestWay(const Box& drawing, double widestCrack, double smallestRoom)
    {
        const std::vector<int> passes = floodFromAbove(smallestRoom);
        const auto counts = [&](int index) {
            const std::div_t cell = std::div(index, m_width);
            const bool isInLargeArea = -m_parents[rootOf(index)] >= std::ssize(m_byClearance) / 50;
            return widthAt(index) > widestCrack && isInLargeArea &&
                   drawing.contains(Vec2{cell.rem - 0.5, cell.quot - 0.5} * m_cell);
        };
        std::vector<int> ridges;
        std::ranges::copy_if(m_byClearance, std::back_inserter(ridges),
                             [&](int index) { return isRidge(index) && counts(index); });
        double narrowest = ridges.empty() ? Box::far : widthAt(ridges[ridges.size() / 10]);
        for (const int pass : passes) {
            if (counts(pass))
                narrowest = std::min(narrowest, widthAt(pass));
        }
        return narrowest;
    }

private:
    static constexpr std::uint16_t unmeasured = 0xffff;

    double widthAt(int index) const { return (2.0 * m_clearance[index] - 1) * m_cell; }

    /// Peels the paper a layer at a time, by four and eight neighbours in turn, which is near enough to a circle.
    void measureClearance()
    {
        for (int index = 0; index < std::ssize(m_clearance); ++index) {
            if (m_clearance[index] == unmeasured &&
                std::ranges::any_of(m_steps, [&](int step) { return m_clearance[index + step] == 0; })) {
                m_clearance[index] = 1;
                m_byClearance.push_back(index);
            }
        }
        for (std::size_t next = 0; next < m_byClearance.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
            const int index = m_byClearance[next];
            for (const int step : std::span(m_steps).first(m_clearance[index] % 2 == 0 ? 8 : 4)) {
                if (m_clearance[index + step] == unmeasured) {
                    m_clearance[index + step] = m_clearance[index] + 1;
                    m_byClearance.push_back(index + step);
                }
            }
        }
    }

    bool isRidge(int index) const
    {
        const int reach = std::min(3, (m_clearance[index] + 1) / 2);
        return std::ranges::none_of(m_steps,
                                    [&](int step) { return m_clearance[index + reach * step] > m_clearance[index]; });
    }

    int rootOf(int index)
    {
        int root = index;
        while (m_parents[root] > 0)
            root = m_parents[root];
        while (index != root)
            index = std::exchange(m_parents[index], root);
        return root;
    }

    /// Joins the cells into areas by union-find, from the highest down, so that the root of each area is its peak.
    /// Returns the cells where two rooms first meet.
    std::vector<int> floodFromAbove(double smallestRoom)
    {
        m_parents.resize(m_clearance.size());
        std::vector<int> passes;
        for (const int next : std::views::reverse(m_byClearance)) {
            m_parents[next] = -1;
            for (const int step : std::span(m_steps).first(4)) {
                if (m_parents[next + step] == 0)
                    continue;
                int higher = rootOf(next + step);
                int lower = rootOf(next);
                if (higher == lower)
                    continue;
                if (m_clearance[higher] < m_clearance[lower])
                    std::swap(higher, lower);
                if (widthAt(lower) >= smallestRoom && widthAt(lower) > 1.25 * widthAt(next))
                    passes.push_back(next);
                m_parents[higher] += std::exchange(m_parents[lower], higher);
            }
        }
        return passes;
    }

    int m_cell;
    int m_width;
    std::array<int, 8> m_steps; // to a cell's neighbours, the straight ones first
    std::vector<std::uint16_t> m_clearance;
    std::vector<int> m_byClearance; // the cells of paper, rising
    std::vector<int> m_parents;     // 0 for a cell not yet reached; a root has minus the size of its area
};

} // namespace

double narrowestWay(const Raster& ink, const Box& drawing, double meanWidth)
{
    const int cell = std::max(1, int(std::min(meanWidth / 8, ink.longerSide() / 1000.0)));
    const double widestCrack = std::min(meanWidth / 5, std::max(3.0, ink.longerSide() / 250.0));
    const double narrowest = Landscape(ink, cell).narrowestWay(drawing, widestCrack, meanWidth / 3);
    return std::isfinite(narrowest) ? narrowest : std::max(1.0, meanWidth);
}

} // namespace gloam::tracing
