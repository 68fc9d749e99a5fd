// The page holds a DecodedPicture for each of the game's pictures. Where that has no pixels, the browser decodes it.
#include "app/web/canvas_pixels.h"
#include "app/web/script.h"
#include "core/base/files.h"
#include "core/files/decoded_picture.h"

namespace gloam {
namespace {

std::string pathOfDecoded(std::string_view pictureFile)
{
    return ":/" + DecodedPicture::fileNameFor(pictureFile);
}

} // namespace

host::PictureHeader host::readPictureHeader(std::string_view file)
{
    const std::string path = pathOfDecoded(file);
    const DecodedPicture decoded = DecodedPicture::fromBytes(readFile(path));
    if (!decoded.pixels)
        js::preparePicture(path, file);
    return decoded.header;
}

Image host::decodePicture(std::string_view file, Size size)
{
    const std::string path = pathOfDecoded(file);
    if (const DecodedPicture decoded = DecodedPicture::fromBytes(readFile(path)); decoded.pixels)
        return *decoded.pixels;
    Image rgba(size);
    return js::readPicture(path, rgba.row(0), size.width, size.height) ? fromCanvasPixels(rgba) : Image();
}

Image host::imageOfText(std::string_view line, int fontSize, int margin)
{
    const int height = (fontSize * 6 + 4) / 5; // as high as a line of the usual fonts
    Image rgba({js::spellLine(line, fontSize, margin, nullptr, height), height});
    js::spellLine(line, fontSize, margin, rgba.row(0), height);
    return fromCanvasPixels(rgba);
}

} // namespace gloam
