// Writes a level for other tools. The editor's Export menu and `gloam convert` both come through here.
#pragma once

#include "core/authoring/exchange/common/draw_level.h"
#include "core/base/error.h"

namespace gloam {

struct ExportFormat {
    std::string label;  // translated, such as "Tiled map"
    Strings extensions; // without the dot; the first is the usual one
};

/// Tiled, Universal VTT, SVG and PNG.
List<ExportFormat> exportFormats();

/// Writes the format that the extension stands for: one of exportFormats(), ".json" for a level, or any image format.
/// An image is whatever `draw` gives when asked for a lit one. Returns what the format left out; throws Error.
Warnings exportLevel(const Level& level, const std::string& path, const DrawLevel& draw);

/// Saves in the image format that the extension stands for. Throws Error.
void saveImage(const Image& image, const std::string& path);

} // namespace gloam
