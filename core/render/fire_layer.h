// The lasers and bullets of one Barrage.
#pragma once

#include "core/barrage/barrage.h"
#include "core/render/figure_layer.h"
#include "core/render/laser_layer.h"

namespace gloam {

class FireLayer {
public:
    FireLayer(Atlas& atlas, Wardrobe& wardrobe, Team team) : m_wardrobe(wardrobe), m_bullets(atlas), m_team(team) {}

    /// Null shows nothing. All is `fraction` of the way through its last move.
    void begin(const Barrage* barrage, const Camera& camera, double fraction)
    {
        m_lasers.begin(camera);
        m_bullets.begin(camera);
        if (!barrage)
            return;
        std::vector<Costume*> costumes;
        for (const std::string& name : barrage->sprites())
            costumes.push_back(m_wardrobe.find(name));
        m_lasers.add(barrage->lasers(), costumes, m_team, fraction);
        m_bullets.add(barrage->bullets(), costumes, m_team, fraction);
    }

    void draw(const Band& band, StampWork& work, Coverage& coverage) const
    {
        m_lasers.draw(band);
        m_bullets.draw(band, work, coverage);
    }

private:
    Wardrobe& m_wardrobe;
    LaserLayer m_lasers;
    FigureLayer m_bullets;
    Team m_team;
};

} // namespace gloam
