#include "core/render/fog_layer.h"

#include "core/render/actors.h"
#include "core/render/art/colors.h"
#include "core/render/raster/row_kernels.h"
#include "core/sim/explored.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

/// `color` in the cells that are 1, fading inwards from those that are 0, so that their steps do not show.
/// The outermost cells are black.
Image featheredMask(const std::vector<std::uint8_t>& cells, Size size, Pixel color)
{
    std::array<Pixel, 10> byCount{};
    for (std::size_t count = 0; count < byCount.size(); ++count)
        byCount[count] = mix(blackPixel, color, std::max(0.0, double(count) - 3) / 6);

    Image mask(size);
    std::fill_n(mask.row(0), size.area(), blackPixel);
    for (int y = 1; y + 1 < size.height; ++y) {
        const std::uint8_t* row = cells.data() + std::ptrdiff_t{y} * size.width;
        const auto column = [&](int x) { return row[x - size.width] + row[x] + row[x + size.width]; };
        for (int x = 1; x + 1 < size.width; ++x) {
            if (row[x] != 0)
                mask.row(y)[x] = byCount[column(x - 1) + column(x) + column(x + 1)];
        }
    }
    return mask;
}

} // namespace

void FogLayer::begin(const World& world, const Camera& camera, const RenderOptions& options)
{
    const Player* player = world.player();
    m_isOn = options.showsFog && player && world.level().rules.fog != Fog::Off;
    if (!m_isOn)
        return;
    m_camera = camera;
    m_sight.begin(camera);
    m_player.begin(camera);
    m_fringe.begin(camera);

    const double fraction = fractionOfMove(world, options);
    const Vec2 eye = lerp(player->previous, player->at, fraction);
    const double reach = length(camera.visible().united({eye, eye}).size());
    m_outline = world.obstaclesAt(fraction).visibility(eye, reach);
    m_sight.add(m_outline, whitePixel);
    m_player.add({eye, eye}, {whitePixel, 2 * player->token->radius});
    for (std::ptrdiff_t k = 0; k < m_outline.size(); ++k)
        m_fringe.add({m_outline[k], m_outline[(k + 1) % m_outline.size()]}, {whitePixel, 8, 4});

    m_memory = {};
    if (world.level().rules.fog == Fog::Memory)
        recall(world);
}

void FogLayer::soakInto(const SoakLayer& soak, Coverage& coverage)
{
    const Camera& coarse = soak.coarseCamera();
    FillLayer sight;
    sight.begin(coarse);
    sight.add(m_outline, whitePixel);
    const Image seen = imageByBands(coarse.size, [&](const Band& band) {
        fillBand(band, blackPixel);
        sight.draw(band, nullptr, coverage);
    });
    m_soakedSight = soak.spread(seen, coarse);
    if (remembers())
        m_soakedMemory = soak.spread(m_memory, m_cells);
}

void FogLayer::recall(const World& world)
{
    constexpr Pixel remembered = 0xff687080;
    const Explored& explored = world.explored();
    const Box shown = m_camera.visible().intersected(world.level().arena());
    if (shown.isEmpty())
        return;

    // Where cells are smaller than the image's pixels, one in each `step` will do.
    const int step = std::max(1, int(1 / (explored.cellSide() * m_camera.scale)));
    const double side = explored.cellSide() * step;
    const int left = int(shown.min.x / side) - 2;
    const int top = int(shown.min.y / side) - 2;
    m_cells = {
        {int(shown.size().x / side) + 6, int(shown.size().y / side) + 6}, Vec2{left * side, top * side}, 1 / side};
    std::vector<std::uint8_t> seen;
    seen.reserve(std::size_t(m_cells.size.area()));
    for (int y = top; y < top + m_cells.size.height; ++y) {
        for (int x = left; x < left + m_cells.size.width; ++x)
            seen.push_back(explored.has(std::max(x, 0) * step, std::max(y, 0) * step));
    }
    m_memory = featheredMask(seen, m_cells.size, remembered);
}

/// Stretches m_memory over the band, smoothly.
void FogLayer::drawMemory(const Band& mask) const
{
    std::vector<Pixel> cells(m_memory.width() + Band::margin);
    for (int y = mask.top; y < mask.bottom; ++y) {
        const Vec2 start = m_cells.toImage(m_camera.toLevel({0.5, y + 0.5})) - Vec2{0.5, 0.5};
        const double down = std::clamp(start.y, 0.0, m_memory.height() - 2.0);
        const auto row = int(down);
        mixRows(cells.data(), m_memory.width(), m_memory.row(row), m_memory.row(row + 1), float(down - row), 0);
        stretchRow(mask.row(y), mask.width, cells.data(), float(start.x), float(m_cells.scale / m_camera.scale),
                   m_memory.width() - 1);
    }
}

void FogLayer::draw(const Band& band, const Band& scenery, const Band& remembered, const Band& mask,
                    const SoakLayer& soak, Coverage& coverage) const
{
    if (remembers()) {
        drawMemory(mask);
        soak.draw(mask, m_soakedMemory, coverage);
        for (int y = band.top; y < band.bottom; ++y)
            multiplyRows(remembered.row(y), band.width, remembered.row(y), mask.row(y));
    } else {
        fillBand(remembered, blackPixel);
    }

    fillBand(mask, blackPixel);
    m_fringe.draw(mask);
    soak.draw(mask, m_soakedSight, coverage);
    for (int y = band.top; y < band.bottom; ++y)
        maskRow(scenery.row(y), band.width, mask.row(y), remembered.row(y));

    fillBand(mask, blackPixel);
    m_sight.draw(mask, nullptr, coverage);
    m_player.draw(mask);
    for (int y = band.top; y < band.bottom; ++y)
        maskRow(band.row(y), band.width, mask.row(y), scenery.row(y));
}

} // namespace gloam
