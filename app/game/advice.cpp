#include "app/game/advice.h"

#include "core/barrage/barrage.h"
#include "core/level/indexing.h"
#include "core/render/renderer.h"
#include "core/sim/auto_beam.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

Camera closeUpOf(Vec2 place, double reach)
{
    constexpr Size size{96, 96};
    return Camera::centredOn(place, size.width / (2 * reach), size);
}

Image pictureOfBullet()
{
    Barrage barrage({{"one", Pattern{.steps = {{.kind = StepKind::Fire, .speed = {"0"}}}}}}, {}, 1);
    barrage.start("one", {}, {});
    barrage.step({});
    return Renderer().draw(barrage, closeUpOf({}, 16));
}

class Adviser {
    GLOAM_TRANSLATION_CONTEXT(HelpScreen)

public:
    Adviser(const Pack& pack, Color ground) : m_pack(pack), m_ground(ground) {}

    List<Advice> all() const
    {
        List<Advice> advice = player() + grazing() + watchers();
        advice += about(TokenKind::Exit, tr("Find the way out"),
                        tr("While the exit is faint, something else must be done first. Walls are cover."));
        advice += checkpoints();
        advice += about(TokenKind::Key, tr("Keys open doors"), tr("Touch a door while you hold its key."));
        advice +=
            about(TokenKind::Bonus, tr("Pick things up"), tr("These add to your score, and some exits wait for them."));
        return advice + about(TokenKind::Health, tr("Stay alive"), tr("These restore your health."));
    }

private:
    bool inAnyLevel(const std::function<bool(const Level&)>& has) const
    {
        return std::ranges::any_of(m_pack.game.levels,
                                   [&](const std::string& file) { return has(m_pack.levels.value(file)); });
    }

    bool canPlayerUse(std::string Token::* weapon) const
    {
        return inAnyLevel([&](const Level& level) {
            const Token* player = findToken(level, TokenKind::Player);
            return player && !(player->*weapon).empty();
        });
    }

    /// Of what lies within `reach` of the middle of `scene`.
    Image pictureOf(Level scene, double reach, Shading shading = Shading::Unlit) const
    {
        scene.floor = shading == Shading::Unlit ? m_ground : Color{255, 255, 255};
        scene.ambient = m_ground;
        assignMissingIds(scene);
        return Renderer().draw(World(scene, indexWalls(scene)), closeUpOf(scene.arena().centre(), reach),
                               {.shading = shading});
    }

    Image pictureOf(const Token& token, const Sprites& sprites) const
    {
        Level scene;
        scene.sprites = sprites;
        scene.tokens = {{.kind = token.kind,
                         .at = scene.arena().centre(),
                         .radius = token.radius,
                         .sides = token.sides,
                         .color = token.color,
                         .sprite = token.sprite,
                         .key = token.key,
                         .look = token.look}};
        return pictureOf(scene, 2 * token.radius);
    }

    /// Nothing, if the game has no such token.
    List<Advice> about(TokenKind kind, const std::string& heading, const std::string& text) const
    {
        for (const std::string& file : m_pack.game.levels) {
            const Level level = m_pack.levels.value(file);
            if (const Token* token = findToken(level, kind))
                return {{heading, text, pictureOf(*token, level.sprites)}};
        }
        return {};
    }

    List<Advice> player() const
    {
        Strings sentences{tr("Only your centre can be hit. Hold Focus to see it and to move slowly.")};
        if (inAnyLevel(hasAutoBeam))
            sentences.append(tr("Your beam fires by itself."));
        if (canPlayerUse(&Token::shot))
            sentences.append(tr("Hold Shoot to fire."));
        if (canPlayerUse(&Token::bomb))
            sentences.append(tr("A bomb clears the bullets."));
        return about(TokenKind::Player, tr("This is you"), joined(sentences, " "));
    }

    List<Advice> grazing() const
    {
        const auto paysForGrazes = [](const Level& level) {
            return level.rules.ranking == Ranking::Score && !(level.emitters.isEmpty() && level.waves.isEmpty());
        };
        if (!inAnyLevel(paysForGrazes))
            return {};
        return {{tr("Dodge, but stay close"),
                 tr("A near miss is a graze, and the more you graze, the more each one scores."), pictureOfBullet()}};
    }

    List<Advice> watchers() const
    {
        Strings sentences;
        if (inAnyLevel(hasGuard))
            sentences.append(tr("A guard sees only what is in its cone."));
        if (inAnyLevel([](const Level& level) { return hasSentry(level, Sentry::Lit); }))
            sentences.append(tr("Some sentries fire only at what is lit."));
        if (sentences.isEmpty())
            return {};
        Level scene;
        Light& cone = scene.lights.append({.at = scene.arena().centre() - Vec2{18, 0}, .radius = 36});
        cone.color = {0xd8, 0xb0, 0x50};
        cone.spread = 60;
        cone.falloff = Falloff::Flat;
        return {{tr("Stay unseen"), joined(sentences, " "), pictureOf(scene, 22, Shading::Lit)}};
    }

    List<Advice> checkpoints() const
    {
        const auto isFlag = [](const Zone& zone) { return zone.checkpoint && !zone.hidden; };
        if (!inAnyLevel([&](const Level& level) { return std::ranges::any_of(level.zones, isFlag); }))
            return {};
        constexpr double reach = 20;
        Level scene;
        const Vec2 middle = scene.arena().centre();
        scene.zones = {{.points = Box::around(middle, reach - 2).corners(), .checkpoint = middle}};
        return {{tr("Pass the flags"), tr("After a defeat, you come back at the last one."), pictureOf(scene, reach)}};
    }

    const Pack& m_pack;
    Color m_ground;
};

} // namespace

List<Advice> adviceOn(const Pack& pack, Color ground)
{
    return Adviser(pack, ground).all();
}

} // namespace gloam
