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
    std::string all =
        Message{"%1 %2 %3 %4\n"}.arg(header.format, header.size.width, header.size.height, int{pixels.isOpaque()});
    for (int y = 0; y < pixels.height(); ++y)
        all.append(reinterpret_cast<const char*>(pixels.row(y)), pixels.width() * sizeof(Pixel));
    return all;
}

DecodedPicture DecodedPicture::fromBytes(std::string_view bytes)
{
    const std::size_t lineEnd = bytes.find('\n');
    const Strings words = wordsOf(std::string(bytes.substr(0, lineEnd)));
    const Size size{std::stoi(words[1]), std::stoi(words[2])};
    DecodedPicture picture{{words[0], size}};
    bytes.remove_prefix(lineEnd + 1);
    if (bytes.empty())
        return picture;
    GLOAM_ASSERT(bytes.size() == size.area() * sizeof(Pixel));
    picture.pixels = Image(size, size.width, std::make_shared<Pixel[]>(std::size_t(size.area())), words[3] == "1");
    std::memcpy(picture.pixels.row(0), bytes.data(), bytes.size());
    return picture;
}

} // namespace gloam
