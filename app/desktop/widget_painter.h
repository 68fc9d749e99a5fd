// Draws a frame of the game with a QPainter.
#pragma once

#include "app/game/host/host.h"

#include <QPainter>

namespace gloam {

struct ScaledPicture {
    Image original;
    QImage scaled;
};

class WidgetPainter : public Painter {
public:
    /// `pictures` are those of the last frame, and become those of this one.
    WidgetPainter(QWidget& widget, List<ScaledPicture>& pictures);

    void zoomTo(Vec2 origin, double scale) override;
    void setOpacity(double opacity) override { m_painter.setOpacity(opacity); }
    void fill(const Area& box, Ink ink) override;
    void drawPlate(const Area& box, Ink fill, Ink rim, double radius) override;
    void drawPolygon(const Points& corners, Color fill, Color rim) override;
    void drawPolyline(const Points& points, Color color, double width, bool isDashed) override;
    void drawText(const Area& box, const std::string& text, const Lettering& style, Align side) override;
    void drawParagraph(const Area& box, const std::string& text, const Lettering& style, Align side) override;
    void drawPixels(const Area& box, const Image& image) override;
    void drawPicture(const Area& box, const Image& picture) override;

private:
    QPainter m_painter;
    List<ScaledPicture>& m_pictures;
    const List<ScaledPicture> m_lastPictures;
};

} // namespace gloam
