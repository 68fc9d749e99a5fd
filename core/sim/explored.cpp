#include "core/sim/explored.h"

#include "core/geometry/obstacles.h"
#include "core/sim/world.h"

namespace gloam {

void Explored::look(const World& world)
{
    const Player* player = world.player();
    if (world.level().rules.fog != Fog::Memory || !player)
        return;

    constexpr int ticksPerLookAtRest = 8; // a gate may open before a player who stands still
    const bool hasArrived = std::ranges::any_of(world.events(), [&](const Event& event) {
        return event.kind == EventKind::Arrival && event.tick >= world.clock();
    });
    if (!m_rows.isEmpty() && player->at == player->previous && !hasArrived && world.tick() % ticksPerLookAtRest != 0)
        return;

    constexpr double mostCellsAcross = 4096;
    const Vec2 size = world.level().size;
    m_side = std::max(m_side, std::max(size.x, size.y) / mostCellsAcross);
    while (m_rows.size() <= int(size.y / m_side))
        m_rows.append({});
    const Box view = world.view().intersected(world.level().arena());
    fill(world.obstacles().visibility(player->at, length(view.size())), view);
}

/// Scanline filling, along the middle of each row.
void Explored::fill(const Points& outline, const Box& window)
{
    const auto rowFrom = [&](double y) {
        return int(std::ceil(std::clamp(y, window.min.y, window.max.y) / m_side - 0.5));
    };
    std::vector<std::pair<int, double>> crossings;
    for (std::ptrdiff_t k = 0; k < outline.size(); ++k) {
        const Vec2 a = outline[k];
        const Vec2 b = outline[(k + 1) % outline.size()];
        for (int row = rowFrom(std::min(a.y, b.y)), end = rowFrom(std::max(a.y, b.y)); row < end; ++row)
            crossings.emplace_back(row, lerp(a, b, ((row + 0.5) * m_side - a.y) / (b.y - a.y)).x);
    }
    std::ranges::sort(crossings);

    for (std::size_t k = 0; k + 1 < crossings.size(); k += 2) {
        const auto [row, enter] = crossings[k];
        const double left = std::max(enter, window.min.x);
        const double right = std::min(crossings[k + 1].second, window.max.x);
        for (int beside = row - 1; left < right && beside <= row + 1; ++beside)
            mark(beside, std::max(0, int(std::ceil(left / m_side - 0.5)) - 1), int(std::floor(right / m_side + 0.5)));
    }
}

void Explored::mark(int row, int first, int last)
{
    if (row < 0 || row >= m_rows.size())
        return;
    constexpr std::uint64_t full = ~std::uint64_t{0};
    for (int word = first / wordBits; word <= last / wordBits; ++word) {
        const int base = word * wordBits;
        const std::uint64_t bits =
            (full << std::max(0, first - base)) & (full >> std::max(0, base + wordBits - 1 - last));
        if ((std::as_const(m_rows)[row].value(word) & bits) == bits) // reading leaves the row shared
            continue;
        List<std::uint64_t>& words = m_rows[row];
        while (words.size() <= word)
            words.append(0);
        words[word] |= bits;
    }
}

} // namespace gloam
