// What the core asks of its platform, besides the files of files.h and the threads of parallel.h. A program links one
// host, which defines all of them; the one on Qt is in core/authoring/qt. Any thread may call them.
#pragma once

#include "core/base/image.h"

#include <string>
#include <string_view>

namespace gloam::host {

/// `text` itself if the user's language has no translation of it.
std::string translation(const char* context, const char* text);
/// With the decimal mark and the grouping of the user's locale. A fraction shows six digits.
std::string localNumber(double number);

struct PictureHeader {
    std::string format; // "png", "jpeg", "webp" and so on
    Size size;          // the right way up; empty if the file is no bitmap image
};

PictureHeader readPictureHeader(std::string_view file);
/// Null if the data is damaged. Throws an Error if there is not enough memory.
Image decodePicture(std::string_view file, Size size);

/// One line in bold white on a transparent ground, with `margin` on the left and right. All are in pixels.
Image imageOfText(std::string_view line, int fontSize, int margin);

} // namespace gloam::host
