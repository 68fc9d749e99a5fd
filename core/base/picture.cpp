#include "core/base/picture.h"

#include "core/base/error.h"
#include "core/base/host.h"
#include "core/base/interned.h"
#include "core/base/limits.h"

#include <atomic>

namespace gloam {

struct Picture::Data : host::PictureHeader {
    explicit Data(std::string file) : PictureHeader(host::readPictureHeader(file)), bytes(std::move(file))
    {
        if (size.isEmpty())
            throw Error(translate("Picture", "this is not a bitmap image such as PNG, JPEG or WebP"));
        if (std::max(size.width, size.height) > limits::imageSide || size.area() > limits::imagePixels)
            throw Error(translate("Picture", "the image is %1 × %2; the limit is %3 a side and %4 megapixels")
                            .arg(size.width, size.height, limits::imageSide, limits::imagePixels / 1'000'000));
        pixelsOfAll += size.area();
    }
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() { pixelsOfAll -= size.area(); }

    static inline std::atomic<std::int64_t> pixelsOfAll = 0;
    std::string bytes;
    Mutex pixelsInUse;
    std::optional<Image> pixels;
};

Picture::Picture(std::string bytes) : m_data(bytes.empty() ? nullptr : InternPool<Data>::intern(std::move(bytes))) {}

std::int64_t Picture::totalPixelCount()
{
    return Data::pixelsOfAll;
}

std::string_view Picture::bytes() const
{
    return m_data ? m_data->bytes : std::string_view();
}

std::string Picture::format() const
{
    return m_data ? m_data->format : std::string();
}

Size Picture::size() const
{
    return m_data ? m_data->size : Size();
}

Image Picture::pixels() const
{
    if (!m_data)
        return {};
    const std::lock_guard lock(m_data->pixelsInUse);
    if (!m_data->pixels) {
        // Cells are cut by the size in the header, so a file that holds pixels of another size counts as damaged.
        const Image decoded = host::decodePicture(m_data->bytes, m_data->size);
        m_data->pixels = decoded.size() == m_data->size ? decoded : Image();
    }
    return *m_data->pixels;
}

} // namespace gloam
