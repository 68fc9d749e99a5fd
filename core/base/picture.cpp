#include "core/base/picture.h"

#include "core/base/error.h"
#include "core/base/host.h"
#include "core/base/limits.h"
#include "core/base/mutex.h"

#include <unordered_map>

namespace gloam {

struct Picture::Data : host::PictureHeader {
    explicit Data(std::string file) : PictureHeader(host::readPictureHeader(file)), bytes(std::move(file))
    {
        if (size.isEmpty())
            throw Error(translate("Picture", "this is not a bitmap image such as PNG, JPEG or WebP"));
        if (std::max(size.width, size.height) > limits::imageSide || size.area() > limits::imagePixels)
            throw Error(translate("Picture", "the image is %1 × %2; the limit is %3 a side and %4 megapixels")
                            .arg(size.width, size.height, limits::imageSide, limits::imagePixels / 1'000'000));
    }

    std::string bytes;
    Mutex pixelsInUse;
    std::optional<Image> pixels;
};

/// Interns pictures by their bytes. It keeps none alive.
class Picture::Pool {
public:
    /// Never destroyed, as a static picture may outlive any other static.
    static Pool& instance()
    {
        static Pool& pool = *new Pool;
        return pool;
    }

    std::shared_ptr<Data> intern(std::string bytes)
    {
        const std::lock_guard lock(m_inUse);
        if (const auto entry = m_pictures.find(bytes); entry != m_pictures.end()) {
            if (std::shared_ptr<Data> known = entry->second.lock())
                return known;
            m_pictures.erase(entry); // another thread is about to release it, and with it the bytes of the key
        }
        auto made = std::make_unique<Data>(std::move(bytes));
        m_pixelCount += made->size.area();
        std::shared_ptr<Data> shared(made.release(), [this](Data* data) { release(std::unique_ptr<Data>(data)); });
        m_pictures.emplace(shared->bytes, shared);
        return shared;
    }

    std::int64_t pixelCount() const { return m_pixelCount; }

private:
    void release(std::unique_ptr<Data> data)
    {
        const std::lock_guard lock(m_inUse);
        m_pixelCount -= data->size.area();
        const auto entry = m_pictures.find(data->bytes);
        if (entry != m_pictures.end() && entry->second.expired()) // if not, the same bytes were interned again
            m_pictures.erase(entry);
    }

    Mutex m_inUse; // taken twice where intern() releases what it has made
    std::unordered_map<std::string_view, std::weak_ptr<Data>> m_pictures;
    std::atomic<std::int64_t> m_pixelCount = 0;
};

Picture::Picture(std::string bytes) : m_data(bytes.empty() ? nullptr : Pool::instance().intern(std::move(bytes))) {}

std::int64_t Picture::totalPixelCount()
{
    return Pool::instance().pixelCount();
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
    if (!m_data->pixels)
        m_data->pixels = host::decodePicture(m_data->bytes, m_data->size);
    return *m_data->pixels;
}

} // namespace gloam
