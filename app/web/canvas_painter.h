// Draws on the page's canvas.
#pragma once

#include "app/game/host/host.h"

namespace gloam {

/// For the text that the script next measures or draws.
void setFont(const Lettering& style);

class CanvasPainter : public Painter {
public:
    /// Forgets the pictures that the last frame did not draw, as the script does.
    void beginFrame();

    void zoomTo(Vec2 origin, double scale) override;
    void setOpacity(double opacity) override;
    void fill(const Area& box, Ink ink) override;
    void drawPlate(const Area& box, Ink fill, Ink rim, double radius) override;
    void drawPolygon(const Points& corners, Color fill, Color rim) override;
    void drawPolyline(const Points& points, Color color, double width, bool isDashed) override;
    void drawText(const Area& box, const std::string& text, const Lettering& style, Align side) override;
    void drawParagraph(const Area& box, const std::string& text, const Lettering& style, Align side) override;
    void drawPixels(const Area& box, const Image& image) override;
    void drawPicture(const Area& box, const Image& picture) override;

private:
    struct KeptPicture {
        Image picture;
        int id;
        bool isInUse;
    };

    std::vector<Pixel> m_rgba;
    std::vector<KeptPicture> m_kept;
    int m_lastId = 0;
};

} // namespace gloam
