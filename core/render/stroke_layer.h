// The lines and sparks of one frame, sorted into bands.
#pragma once

#include "core/geometry/shapes/segment.h"
#include "core/render/raster/bins.h"
#include "core/render/raster/camera.h"
#include "core/render/raster/shape_kernels.h"

namespace gloam {

/// Lengths are in the level.
struct Nib {
    Pixel color = 0; // premultiplied; with no alpha it glows
    double width = 1;
    double blur = 0;  // how wide its edge is
    double decay = 0; // see Stroke::decay
};

class StrokeLayer {
public:
    void begin(const Camera& camera);
    const Camera& camera() const { return m_camera; }

    void add(const Segment& segment, const Nib& nib);
    /// Dashes that take `fraction` of about each `period`. Where they would be too fine to see, a fainter line.
    void addDashed(const Segment& segment, const Nib& nib, double period, double fraction);

    /// See drawStrokes() for `lightMap`.
    void draw(const Band& band, const Band* lightMap = nullptr) const;

private:
    Camera m_camera;
    Box m_image;
    Bins<Stroke> m_strokes;
};

} // namespace gloam
