// The figures of one frame, sorted into bands.
#pragma once

#include "core/render/decal_layer.h"
#include "core/render/raster/atlas.h"
#include "core/render/raster/bins.h"
#include "core/render/raster/coverage.h"

namespace gloam {

struct Bullets;

class FigureLayer {
public:
    explicit FigureLayer(Atlas& atlas) : m_atlas(atlas) {}

    void begin(const Camera& camera);
    /// The figure's radius and `at` are in the level.
    void add(Figure figure, Pixel color, Vec2 at, double degrees = 0);
    /// Puts `costume` on a wearer of that size, and multiplies it by `color`. It lies under the built-in figures.
    void add(Costume& costume, double radius, Pixel color, Vec2 at, double degrees);
    /// Each is `fraction` of the way through its last move. Nothing may be added after them.
    /// `costumes` are by BulletLook::sprite(), with null for those that are missing.
    void add(const Bullets& bullets, std::span<Costume* const> costumes, Team team, double fraction);
    void draw(const Band& band, StampWork& work, Coverage& coverage) const;

private:
    /// A figure in the image.
    struct Placed {
        Figure figure;
        Pixel color;
        float x;
        float y;
        float degrees;
    };

    /// The arguments of add().
    struct Swarm {
        const Bullets& bullets;
        std::span<Costume* const> costumes;
        Team team;
        double fraction;
    };

    /// What all bullets of one look and size have in common, whatever their colour.
    struct Breed {
        float bulletRadius = -1; // in the level
        float reach = 0;         // in the image
        Sheet* sheet = nullptr;
        Costume* costume = nullptr;
        Figure figure;
    };

    struct Batch;

    static std::span<const Placed> uppermost(std::span<const Placed> figures, int width);
    float radiusInImage(float radius) const;
    bool isInSight(float x, float y, float reach) const;
    Stamp stampOf(Sheet* sheet, Pixel color, float x, float y, float degrees);
    int addBullets(Bins<Stamp>& stamps, const Swarm& swarm, int begin, int end);
    int stampBullets(Batch& batch, std::span<Breed> breeds, const Swarm& swarm, int begin, int end);
    Breed breedOf(BulletLook look, float radius, const Swarm& swarm);
    void addUnstamped(const Placed& placed, Costume* costume = nullptr);

    Atlas& m_atlas;
    Camera m_camera;
    float m_halfWidth = 0;
    float m_halfHeight = 0;
    std::vector<Bins<Stamp>> m_stamps; // from the bottom up, a part for each thread that can fill one
    Bins<Placed> m_unstamped;          // those that the atlas has no room for, which are painted in place
    DecalLayer m_costumes;             // likewise, and all but those of bullets
};

} // namespace gloam
