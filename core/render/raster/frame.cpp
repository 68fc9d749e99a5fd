#include "core/render/raster/frame.h"

#include "core/base/error.h"

#include <new>

namespace gloam {
namespace {

constexpr std::align_val_t rowAlignment{Band::margin * sizeof(Pixel)};

} // namespace

void Frame::prepare(Size size, bool isOpaque)
{
    if (m_image.size() == size && m_image.isOpaque() == isOpaque && !m_image.isShared())
        return;
    m_image = {};
    if (size.isEmpty())
        return;

    const int stride = (size.width + 3 * Band::margin - 1) / Band::margin * Band::margin;
    void* memory = ::operator new(sizeof(Pixel) * stride * size.height, rowAlignment, std::nothrow);
    if (!memory) {
        throw Error(
            translate("Renderer", "There is not enough memory for an image of %1 × %2.").arg(size.width, size.height));
    }
    const auto release = [memory](Pixel*) { ::operator delete(memory, rowAlignment); };
    m_image = {size, stride, {static_cast<Pixel*>(memory) + Band::margin, release}, isOpaque};
}

Band Frame::band(int index)
{
    const int top = index * Band::rows;
    return {m_image.row(top), m_image.stride(), m_image.width(), top, std::min(top + Band::rows, m_image.height())};
}

} // namespace gloam
