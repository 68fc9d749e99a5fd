// What Qt encodes and decodes for the code that reads and writes other tools' files.
#pragma once

#include "core/base/picture.h"

class QImage;

namespace gloam {

/// As UTF-8 if a byte-order mark names another encoding. Other bytes stay as they are, so that a parser finds any bad.
std::string asUtf8(std::string bytes);

/// As a PNG file.
Picture encodePicture(const QImage& image);

} // namespace gloam
