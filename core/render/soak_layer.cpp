#include "core/render/soak_layer.h"

#include "core/render/raster/row_kernels.h"
#include "core/render/raster/texture_kernels.h"

namespace gloam {
namespace {

/// A wall of one tile is lit all through, but dimly at its far side.
double soakDepthOf(const Level& level)
{
    constexpr double usualTile = 32;
    const auto tiled = std::ranges::find_if(level.props, [](const Prop& prop) { return prop.tiles.has_value(); });
    const double tile =
        tiled == level.props.end() ? usualTile : length(tiled->tiles->across) * std::abs(tiled->scale.x);
    return 1.5 * std::clamp(tile, 8.0, 256.0);
}

} // namespace

void SoakLayer::begin(const Level& level, const Camera& camera, bool isWanted)
{
    m_isWanted = isWanted;
    m_edges.clear();
    if (!isWanted)
        return;
    m_camera = camera;
    m_depth = soakDepthOf(level);
    // Its pixels keep their places in the level, so that nothing crawls as the camera moves.
    const double side = std::max(m_depth / 10, 3 / camera.scale);
    const Box sight = camera.visible().grown(m_depth + side);
    m_coarse = {{int(sight.size().x / side) + 2, int(sight.size().y / side) + 2},
                Vec2{std::floor(sight.min.x / side), std::floor(sight.min.y / side)} * side,
                1 / side};
}

void SoakLayer::add(std::span<const Vec2> outline)
{
    if (!m_isWanted)
        return;
    Box box;
    for (const Vec2 point : outline)
        box = box.united({point, point});
    if (box.touches(m_camera.visible())) // all count one way, so that those that overlap do not cancel
        addOutline(m_edges, outline, m_camera, m_camera.imageBox(), runsClockwise(outline) ? 1 : -1);
}

/// Each pixel becomes the lightest of those round it, weighed by a bell curve, which can be done an axis at a time.
Brush SoakLayer::spread(const Image& image, const Camera& camera) const
{
    const double reach = std::clamp(m_depth * camera.scale, 2.0, 48.0);
    const auto taps = int(reach);
    std::vector<std::uint16_t> weights;
    for (int tap = -taps; tap <= taps; ++tap) {
        const double rest = 1 - tap * tap / (reach * reach);
        weights.push_back(std::uint16_t(256 * rest * rest));
    }

    const std::ptrdiff_t stride = image.width() + 2 * taps + Band::margin;
    std::vector<Pixel> padded(stride);
    std::vector<Pixel> across(stride * (image.height() + 2 * taps));
    for (int y = 0; y < image.height(); ++y) {
        std::copy_n(image.row(y), image.width(), padded.begin() + taps);
        spreadRow(&across[(y + taps) * stride], image.width(), padded.data(), 1, weights);
    }
    const Image spread = imageByBands(image.size(), [&](const Band& band) {
        for (int y = band.top; y < band.bottom; ++y)
            spreadRow(band.row(y), band.width, &across[y * stride], stride, weights);
    });
    return {spread, Affine::of(camera) * Affine::of(m_camera).inverse()};
}

void SoakLayer::draw(const Band& band, const Brush& spread, Coverage& coverage) const
{
    if (isEmpty())
        return;
    coverage.accumulate(m_edges, band);
    lightenCovered(band, coverage, spread);
}

} // namespace gloam
