#include "tests/bench/bulletml_peer.h"

#include <QFile>

#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlrunner.h>
// Needs bulletmlparser.h, and does not include it.
#include <bulletml/bulletmlparser-tinyxml.h>

#include <numbers>

namespace gloam::bench {

struct BulletMlPeer::Game {
    QByteArray path; // the parser points into it
    Vec2 player;
    BulletMLParserTinyXML parser{path.constData()};
    int tick = 0;
    std::vector<std::unique_ptr<Body>> bodies; // the emitter first
};

class BulletMlPeer::Body final : public BulletMLRunner {
public:
    template <class Script>
    Body(Script* script, Game& game, Vec2 at, double direction, double speed)
        : BulletMLRunner(script), m_game(game), m_at(at), m_speed(speed)
    {
        doChangeDirection(direction);
    }

    Vec2 at() const { return m_at; }
    void move() { m_at += m_heading * m_speed; }

    double getBulletDirection() override { return m_direction; }
    double getBulletSpeed() override { return m_speed; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return 0.5; }
    int getTurn() override { return m_game.tick; }
    double getAimDirection() override
    {
        return std::atan2(m_game.player.x - m_at.x, m_at.y - m_game.player.y) * 180 / std::numbers::pi;
    }

    void createBullet(BulletMLState* state, double direction, double speed) override
    {
        m_game.bodies.push_back(std::make_unique<Body>(state, m_game, m_at, direction, speed));
    }
    void createSimpleBullet(double /*direction*/, double /*speed*/) override {}
    void doVanish() override {}
    void doChangeDirection(double direction) override
    {
        const double radians = direction * std::numbers::pi / 180;
        m_direction = direction;
        m_heading = {std::sin(radians), -std::cos(radians)};
    }

private:
    Game& m_game;
    Vec2 m_at;
    Vec2 m_heading;
    double m_direction = 0;
    double m_speed;
};

BulletMlPeer::BulletMlPeer(const QString& path, Vec2 player) : m_game(new Game{QFile::encodeName(path), player})
{
    m_game->parser.build();
    m_game->bodies.push_back(std::make_unique<Body>(&m_game->parser, *m_game, Vec2{}, 0, 0));
}

BulletMlPeer::~BulletMlPeer() = default;

void BulletMlPeer::step()
{
    std::vector<std::unique_ptr<Body>>& bodies = m_game->bodies;
    const std::size_t older = bodies.size();
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (index < older)
            bodies[index]->run();
        bodies[index]->move();
    }
    ++m_game->tick;
}

Points BulletMlPeer::places() const
{
    Points all;
    for (std::size_t index = 1; index < m_game->bodies.size(); ++index)
        all.append(m_game->bodies[index]->at());
    return all;
}

} // namespace gloam::bench
