// Builds small levels for tests of the simulation and the solver.
#pragma once

#include "core/level/indexing.h"
#include "core/sim/world.h"

namespace gloam::test {

inline Step shot(double angle, double speed, Aim aim = Aim::World)
{
    return {.kind = StepKind::Fire, .angle = Expression::of(angle), .aim = aim, .speed = Expression::of(speed)};
}

inline Step every(int ticks, const Step& step)
{
    return {.kind = StepKind::Repeat, .steps = {step, {.kind = StepKind::Wait, .ticks = Expression::of(ticks)}}};
}

/// Each `add` gives the new object an id, and returns it for further changes.
struct Scene : Level {
    explicit Scene(Vec2 extent = {400, 400}) { size = extent; }

    Token& addToken(TokenKind kind, Vec2 at)
    {
        Token& token = add(tokens);
        token.kind = kind;
        token.at = at;
        return token;
    }
    Token& addPlayer(Vec2 at) { return addToken(TokenKind::Player, at); }
    Wall& addWall(Vec2 from, Vec2 to)
    {
        Wall& wall = add(walls);
        wall.points = {from, to};
        return wall;
    }
    Zone& addZone(const Box& box)
    {
        Zone& zone = add(zones);
        zone.points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
        return zone;
    }

    Polygon& addPolygon(const Box& box)
    {
        Polygon& polygon = add(polygons);
        polygon.points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
        return polygon;
    }
    Light& addLight(Vec2 at, double radius)
    {
        Light& light = add(lights);
        light.at = at;
        light.radius = radius;
        return light;
    }
    Emitter& addEmitter(Vec2 at, const Step& step)
    {
        Emitter& emitter = add(emitters);
        emitter.at = at;
        emitter.pattern = addPattern(step);
        return emitter;
    }
    Wave& addWave(Vec2 at, const EnemyType& type = {})
    {
        Wave& wave = add(waves);
        wave.at = at;
        wave.enemy = std::to_string(wave.id);
        enemies[wave.enemy] = type;
        return wave;
    }
    std::string addPattern(const Step& step)
    {
        const std::string patternName = std::to_string(patterns.size());
        patterns[patternName] = {.steps = {step}};
        return patternName;
    }
    void survive(int ticks)
    {
        rules.goal = Goal::Survive;
        rules.duration = ticks;
    }

    World start(const RunOptions& options = {}) const { return {*this, indexWalls(*this), options}; }

private:
    template <class T> T& add(List<T>& list)
    {
        T& object = list.append({});
        object.id = ++m_lastId;
        return object;
    }

    Id m_lastId = noId;
};

inline World& play(World& world, int ticks, Controls held = {})
{
    for (int k = 0; k < ticks; ++k)
        world.step({held});
    return world;
}

inline World played(const Scene& scene, int ticks, Controls held = {}, const RunOptions& options = {})
{
    World world = scene.start(options);
    play(world, ticks, held);
    return world;
}

/// How many events of `kind` the last step brought.
inline int freshEvents(const World& world, EventKind kind)
{
    return int(std::ranges::count_if(
        world.events(), [&](const Event& event) { return event.kind == kind && event.tick == world.clock(); }));
}

} // namespace gloam::test
