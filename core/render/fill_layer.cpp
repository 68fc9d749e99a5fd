#include "core/render/fill_layer.h"

#include "core/render/raster/shape_kernels.h"

namespace gloam {

void FillLayer::begin(const Camera& camera)
{
    m_camera = camera;
    m_edges.clear();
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

void FillLayer::draw(const Band& band, const Band* lightMap, Coverage& coverage) const
{
    for (const Fill& fill : m_fills.in(band)) {
        coverage.accumulate(std::span(m_edges).subspan(fill.first, fill.count), band);
        fillCovered(band, lightMap, coverage, fill.color);
    }
}

} // namespace gloam
