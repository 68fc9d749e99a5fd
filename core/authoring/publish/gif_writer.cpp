#include "core/authoring/publish/gif_writer.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <gif_lib.h>

#include <array>

namespace gloam {
namespace {

constexpr std::uint8_t unchangedIndex = GifPalette::size;

int appendToString(GifFileType* file, const GifByteType* bytes, int count)
{
    auto& output = *static_cast<std::string*>(file->UserData);
    if (std::ssize(output) + count > limits::fileBytes)
        return 0;
    output.append(bytes, bytes + count);
    return count;
}

} // namespace

GifWriter::GifWriter(Size size, GifPalette palette)
    : m_size(size),
      m_palette(std::move(palette)),
      m_shown(std::size_t(size.area()), unchangedIndex),
      m_file(EGifOpen(&m_bytes, appendToString, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); })
{
    if (!m_file)
        throw std::bad_alloc();
    std::array<GifColorType, 256> colors{};
    std::ranges::transform(m_palette.colors(), colors.begin(),
                           [](Color color) { return GifColorType{color.red, color.green, color.blue}; });
    const ColorMapObject table{.ColorCount = colors.size(), .BitsPerPixel = 8, .Colors = colors.data()};
    EGifSetGifVersion(m_file.get(), true);
    require(EGifPutScreenDesc(m_file.get(), size.width, size.height, 8, 0, &table));

    constexpr std::string_view loopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    require(EGifPutExtensionLeader(m_file.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(m_file.get(), loopExtension.size(), loopExtension.data()));
    require(EGifPutExtensionBlock(m_file.get(), forEver.size(), forEver.data()));
    require(EGifPutExtensionTrailer(m_file.get()));
}

void GifWriter::add(const Image& frame, int hundredthsOfSecond)
{
    std::vector<std::uint8_t> indexes = m_palette.indexesOf(frame);
    for (std::size_t k = 0; k < indexes.size(); ++k) {
        const bool isSame = m_shown[k] == indexes[k];
        m_shown[k] = indexes[k];
        indexes[k] = isSame ? unchangedIndex : indexes[k];
    }
    const GraphicsControlBlock control{
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = hundredthsOfSecond, .TransparentColor = unchangedIndex};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    require(EGifPutImageDesc(m_file.get(), 0, 0, m_size.width, m_size.height, false, nullptr));
    require(EGifPutLine(m_file.get(), indexes.data(), int(indexes.size())));
}

std::string GifWriter::finish()
{
    m_file.reset();
    return std::move(m_bytes);
}

/// Writing to memory fails only at the limit.
void GifWriter::require(int status) const
{
    if (status != GIF_OK)
        throw Error(translate("Gif", "the GIF would be larger than %1 MiB; choose fewer ticks or a smaller scale")
                        .arg(limits::fileBytes >> 20));
}

} // namespace gloam
