// The floor or backdrop under the light, and the surround outside the arena.
#pragma once

#include "core/level/level.h"
#include "core/render/fill_layer.h"
#include "core/render/raster/costume.h"

#include <vector>

namespace gloam {

class GroundLayer {
public:
    /// Working memory for one thread.
    struct Rows {
        std::vector<Pixel> floor;
        std::vector<Pixel> ground; // the floor with the backdrop on it
        std::vector<Pixel> backdrop;
    };

    /// It has scrolled for `ticks`.
    void begin(const Level& level, Wardrobe& wardrobe, const Camera& camera, bool dimsFloor, double ticks);
    /// Null is full light.
    void draw(const Band& band, const Band* lightMap, Rows& rows, Coverage& coverage) const;
    void drawSurround(const Band& band, Pixel color) const;

private:
    void chooseBackdrop(const Picture& picture);
    void layTiles();
    void layTexture(const Brush& texture);
    double seamFraction(double place) const;
    void makeBackdropRow(int y, Rows& rows) const;
    void makeFloorRow(std::int64_t tileRow, double seam, std::vector<Pixel>& row) const;

    Camera m_camera; // moved against the scroll, so that it sees tiles that stand still
    Vec2 m_scrolled; // how far the backdrop has, in the image
    Rect m_inside;   // the pixels of the image whose centres lie in the arena
    Box m_region;    // the backdrop's, in the image
    Rect m_pictured; // the pixels inside that show the backdrop
    Pixel m_floor = 0;
    double m_tileDepth = 0;     // how strongly tiles show, from 0 to 1
    std::vector<Pixel> m_seams; // what the upright seams between tiles multiply each row by
    Image m_backdrop;           // with at most two pixels to each one of the image, or null
    Texture m_wholeBackdrop;
    FillLayer m_texture;
};

} // namespace gloam
