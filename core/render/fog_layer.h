// The fog of one frame. What the player sees stays as it is drawn. Elsewhere only the scenery shows, dimly, and only
// where they have seen it before.
#pragma once

#include "core/render/fill_layer.h"
#include "core/render/renderer.h"
#include "core/render/soak_layer.h"
#include "core/render/stroke_layer.h"

namespace gloam {

class FogLayer {
public:
    void begin(const World& world, const Camera& camera, const RenderOptions& options);
    /// Lets sight and memory into the solids of `soak`, which draw() must then be given.
    void soakInto(const SoakLayer& soak, Coverage& coverage);
    bool isOn() const { return m_isOn; }
    bool remembers() const { return m_isOn && !m_memory.isNull(); }
    /// `scenery` is the same picture as `band` without actors or fire, and shows along the edge of sight. `remembered`
    /// also lacks all that moves or comes and goes, and is read only if remembers(). Both are spoilt, and `mask` is
    /// room to work in.
    void draw(const Band& band, const Band& scenery, const Band& remembered, const Band& mask, const SoakLayer& soak,
              Coverage& coverage) const;

private:
    void recall(const World& world);
    void drawMemory(const Band& mask) const;

    bool m_isOn = false;
    Camera m_camera;
    Points m_outline; // of what the player sees
    FillLayer m_sight;
    StrokeLayer m_player; // they see themselves, even from within a solid
    StrokeLayer m_fringe; // along the edge of sight, so that the walls there show their whole width
    Image m_memory;       // how bright the scenery is in each explored cell; null if there is no memory
    Camera m_cells;       // how m_memory lies over the level
    Brush m_soakedSight;
    Brush m_soakedMemory;
};

} // namespace gloam
