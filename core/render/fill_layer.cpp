#include "core/render/fill_layer.h"

#include "core/render/raster/shape_kernels.h"
#include "core/render/raster/texture_kernels.h"

namespace gloam {

void FillLayer::begin(const Camera& camera)
{
    m_camera = camera;
    m_edges.clear();
    m_textures.clear();
    m_fills.reset(camera.size.height);
}

void FillLayer::add(std::span<const Points> outlines, Pixel color)
{
    const std::size_t first = m_edges.size();
    for (const Points& outline : outlines) {
        if (!outline.isEmpty())
            addOutline(m_edges, outline, m_camera, m_camera.imageBox());
    }
    m_fills.add({first, m_edges.size() - first, color}, rowsOf(std::span(m_edges).subspan(first)));
}

void FillLayer::add(std::span<const Vec2> outline, const Brush& texture)
{
    const std::size_t first = m_edges.size();
    addOutline(m_edges, outline, m_camera, m_camera.imageBox());
    m_fills.add({first, m_edges.size() - first, clearPixel, int(m_textures.size())},
                rowsOf(std::span(m_edges).subspan(first)));
    m_textures.push_back(texture);
}

void FillLayer::draw(const Band& band, const Band* lightMap, Coverage& coverage) const
{
    for (const Fill& fill : m_fills.in(band)) {
        coverage.accumulate(std::span(m_edges).subspan(fill.first, fill.count), band);
        if (fill.texture < 0)
            fillCovered(band, lightMap, coverage, fill.color);
        else
            textureCovered(band, lightMap, coverage, m_textures[fill.texture]);
    }
}

} // namespace gloam
