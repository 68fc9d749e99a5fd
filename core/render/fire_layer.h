// The lasers and bullets of one Barrage.
#pragma once

#include "core/barrage/barrage.h"
#include "core/render/figure_layer.h"
#include "core/render/laser_layer.h"

namespace gloam {

class FireLayer {
public:
    FireLayer(Atlas& atlas, Team team) : m_bullets(atlas), m_team(team) {}

    /// Null shows nothing. All is `fraction` of the way through its last move.
    void begin(const Barrage* barrage, const Camera& camera, double fraction)
    {
        m_lasers.begin(camera);
        m_bullets.begin(camera);
        if (!barrage)
            return;
        m_lasers.add(barrage->lasers(), m_team, fraction);
        m_bullets.add(barrage->bullets(), m_team, fraction);
    }

    void draw(const Band& band, StampWork& work, Coverage& coverage) const
    {
        m_lasers.draw(band);
        m_bullets.draw(band, work, coverage);
    }

private:
    LaserLayer m_lasers;
    FigureLayer m_bullets;
    Team m_team;
};

} // namespace gloam
