#include "core/render/frame.h"

#include "core/base/error.h"

#include <QCoreApplication>

#include <new>

namespace gloam {
namespace {

constexpr std::align_val_t rowAlignment{Band::margin * sizeof(QRgb)};

} // namespace

void Frame::prepare(QSize size)
{
    if (m_image.size() == size && m_image.isDetached())
        return;
    m_image = {};
    if (size.isEmpty())
        return;

    const std::size_t stride = (std::size_t(size.width()) + 3 * Band::margin - 1) / Band::margin * Band::margin;
    void* memory = ::operator new(stride * size.height() * sizeof(QRgb), rowAlignment, std::nothrow);
    if (!memory) {
        throw Error(QCoreApplication::translate("Renderer", "There is not enough memory for an image of %1 × %2.")
                        .arg(size.width())
                        .arg(size.height()));
    }
    m_pixels = static_cast<QRgb*>(memory) + Band::margin;
    m_image = QImage(
        reinterpret_cast<uchar*>(m_pixels), size.width(), size.height(), qsizetype(stride * sizeof(QRgb)),
        QImage::Format_RGB32, [](void* owned) { ::operator delete(owned, rowAlignment); }, memory);
}

Band Frame::band(int index) const
{
    const std::ptrdiff_t stride = m_image.bytesPerLine() / std::ptrdiff_t(sizeof(QRgb));
    const int top = index * Band::rows;
    return {m_pixels + top * stride, stride, m_image.width(), top, std::min(top + Band::rows, m_image.height())};
}

} // namespace gloam
