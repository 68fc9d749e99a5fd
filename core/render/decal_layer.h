// The pictures of one frame, sorted into bands.
#pragma once

#include "core/render/raster/bins.h"
#include "core/render/raster/costume.h"

namespace gloam {

class DecalLayer {
public:
    /// What lies under so many whole layers of pictures is left out, as drawing it all could take minutes.
    static constexpr double deepest = 96;

    void begin(const Camera& camera);
    const Camera& camera() const { return m_camera; }
    /// Whether any of `box`, which is in the image, would show.
    bool shows(const Box& box) const { return box.touches(m_camera.imageBox()); }

    /// Returns a number by which it can be placed any number of times in this frame.
    int keep(Decal decal);
    const Decal& kept(int decal) const { return m_decals[decal]; }
    void place(int decal, Vec2 shift);
    void add(Decal decal) { place(keep(std::move(decal)), {}); }

    /// A cell of `costume`, which `toImage` places and `color` multiplies.
    void add(Costume& costume, int cell, const Affine& toImage, Pixel color, bool isLit = false);
    /// Stretches it, the way that it faces, from one end of `line` to the other. Its radius becomes `radius`, or with
    /// none it keeps its proportions. Both are in the image.
    void addAlong(Costume& costume, std::span<const Vec2> line, std::optional<double> radius, Pixel color,
                  bool isLit = false);

    /// Null is full light.
    void draw(const Band& band, const Band* lightMap = nullptr) const;

private:
    struct Placed {
        Vec2 shift;
        int decal;
        float area; // of the part of its box that shows, in whole bands, and about as much as falls in any one
    };

    Camera m_camera;
    std::vector<Decal> m_decals;
    Bins<Placed> m_placed;
};

/// Square to the cut between two legs of a line that have these directions. At a sharp turn there is none.
std::optional<Vec2> mitreBetween(Vec2 before, Vec2 after);

} // namespace gloam
