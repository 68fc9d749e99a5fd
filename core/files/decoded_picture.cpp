#include "core/files/decoded_picture.h"

#include "core/base/assertion.h"
#include "core/base/translate.h"
#include "core/sim/hasher.h"

#include <cstring>

namespace gloam {

std::string DecodedPicture::fileNameFor(std::string_view pictureFile)
{
    return std::to_string(Hasher().add(pictureFile).result()) + ".pixels";
}

std::string DecodedPicture::bytes() const
{
    const char* const kind = !pixels              ? "omitted"
                             : pixels->isNull()   ? "damaged"
                             : pixels->isOpaque() ? "opaque"
                                                  : "clear";
    std::string all = Message{"%1 %2 %3 %4\n"}.arg(header.format, header.size.width, header.size.height, kind);
    const Image image = pixels.value_or(Image());
    for (int y = 0; y < image.height(); ++y)
        all.append(reinterpret_cast<const char*>(image.row(y)), image.width() * sizeof(Pixel));
    return all;
}

DecodedPicture DecodedPicture::fromBytes(std::string_view bytes)
{
    const std::size_t lineEnd = bytes.find('\n');
    const Strings words = wordsOf(std::string(bytes.substr(0, lineEnd)));
    const Size size{std::stoi(words[1]), std::stoi(words[2])};
    const host::PictureHeader header{words[0], size};
    const std::string& kind = words[3];
    if (kind == "omitted")
        return {header};
    if (kind == "damaged")
        return {header, Image()};
    bytes.remove_prefix(lineEnd + 1);
    GLOAM_ASSERT(bytes.size() == size.area() * sizeof(Pixel));
    Image image(size, size.width, std::make_shared<Pixel[]>(std::size_t(size.area())), kind == "opaque");
    std::memcpy(image.row(0), bytes.data(), bytes.size());
    return {header, image};
}

} // namespace gloam
