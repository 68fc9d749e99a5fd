// What the fuzzer does with an input. Any error is allowed but a failed assertion, and a snapshot must play the same.
#include "tests/library/support.h"

#include <array>
#include <cmath>
#include <cstring>
#include <numeric>
#include <random>

namespace gloam::test {
namespace {

constexpr int exercisedTicks = 20;
constexpr int mostBullets = 5000; // after which a run is too slow to be worth going on with

void checkForFault()
{
    CHECK(!std::string_view(gloam_error()).starts_with("a fault in Gloam: "));
}

/// Copies each item, so that a sanitizer sees whether it is there.
template <class T> void touch(const T* items, std::size_t count)
{
    const std::vector<T> copy(items, items + count);
    [[maybe_unused]] const T* volatile kept = copy.data();
    checkForFault();
}

template <class T> void touch(std::span<const T> items)
{
    touch(items.data(), items.size());
}

void readAll(GloamWorld* world)
{
    const std::size_t sprites = arrayOf(gloam_sprites, world).size();
    for (const int side : {GLOAM_HOSTILE, GLOAM_FRIENDLY}) {
        const GloamBullets& bullets = *gloam_bullets(world, side);
        for (const float* column : {bullets.x, bullets.y, bullets.vx, bullets.vy, bullets.heading, bullets.radius})
            touch(column, bullets.count);
        for (int k = 0; k < bullets.count; ++k)
            CHECK(bullets.style[k] < GLOAM_SPRITE + sprites && bullets.color[k] <= 0xffffff && bullets.flags[k] < 8);
        for (const GloamLaser& laser : arrayOf(gloam_lasers, world, side))
            touch(laser.points, laser.point_count);
    }
    for (const GloamWall& wall : arrayOf(gloam_walls, world))
        touch(wall.points, wall.point_count);
    for (const GloamLight& light : arrayOf(gloam_lights, world))
        touch(arrayOf(gloam_visibility, world, light.x, light.y, light.radius));
    for (const GloamEnemy& enemy : arrayOf(gloam_enemies, world)) {
        for (const char* text : {enemy.type, enemy.phase, enemy.speaker, enemy.line})
            touch(text, std::strlen(text));
    }
    for (const GloamValue& signal : arrayOf(gloam_signals, world))
        touch(signal.name, std::strlen(signal.name));
    for (const GloamEvent& event : arrayOf(gloam_events, world))
        CHECK(event.kind != GLOAM_EVENT_SOUND || std::size_t(event.index) < arrayOf(gloam_sounds, world).size());
    touch(arrayOf(gloam_sources, world));
    touch(arrayOf(gloam_items, world));
    touch(gloam_status(world), 1);
    if (const GloamPlayer* player = gloam_player(world))
        touch(player->keys, player->key_count);
}

/// A host that is sometimes wrong.
class RandomHost {
public:
    RandomHost(const std::string& seed, const char* pattern) : m_pattern(pattern)
    {
        m_random.seed(std::accumulate(seed.begin(), seed.end(), 1U, [](unsigned sum, char c) { return 31 * sum + c; }));
    }

    /// Returns false once the run is not worth going on with.
    bool playTick(GloamWorld* world)
    {
        for (int calls = below(5); calls > 0; --calls) {
            call(world);
            checkForFault();
        }
        const bool hasStepped = gloam_step(world);
        checkForFault();
        readAll(world);
        return hasStepped && gloam_bullets(world, GLOAM_HOSTILE)->count < mostBullets;
    }

private:
    int below(int limit) { return int(m_random() % limit); }

    /// Most lie on a coarse grid, so that walls share points and lines.
    double number()
    {
        constexpr std::array odd{double(NAN), double(INFINITY), 1e9, -1e9, 1e300, 65'536.0, 1e-300, -0.0, -50.0};
        if (below(16) == 0)
            return odd[below(odd.size())];
        return below(2) == 0 ? 50.0 * below(9) : below(400'000) / 1000.0;
    }

    GloamBody body() { return {number(), number(), number(), number(), number()}; }

    void setWall(GloamWorld* world)
    {
        std::vector<GloamPoint> points(below(7));
        for (GloamPoint& point : points)
            point = {number(), number()};
        const GloamWall wall{below(6), points.data(), int(points.size()), std::uint32_t(below(8)), below(2) * number()};
        gloam_set_walls(world, &wall, 1);
    }

    void call(GloamWorld* world)
    {
        const int source = below(8);
        const double a = number();
        const double b = number();
        const double c = number();
        const std::array bodies{body(), body()};
        switch (below(15)) {
        case 0:
            gloam_start(world, source % 3, m_pattern, a, b, c, nullptr, 0);
            break;
        case 1:
            gloam_move(world, source, a, b);
            break;
        case 2:
            gloam_turn(world, source, a);
            break;
        case 3:
            gloam_pause(world, source, a < b);
            break;
        case 4:
            gloam_stop(world, source);
            break;
        case 5:
            gloam_cancel(world, source);
            break;
        case 6:
            gloam_set_player(world, source == 0 ? nullptr : bodies.data(), a, source % 3);
            break;
        case 7:
            gloam_set_enemies(world, bodies.data(), source % 3);
            break;
        case 8:
            gloam_set_signal(world, source % 2 == 0 ? "frozen" : "enemies_left", a);
            break;
        case 9:
            gloam_set_view(world, a, b, c, c);
            break;
        case 10:
            gloam_set_input(world, below(260), 50 * source - 1);
            break;
        case 11:
            touch(arrayOf(gloam_visibility, world, a, b, c));
            break;
        default:
            setWall(world);
        }
    }

    const char* m_pattern;
    std::mt19937 m_random;
};

void playTwice(const WorldHandle& world, RandomHost host)
{
    checkForFault();
    if (!world || !host.playTick(world.get()))
        return;
    const WorldHandle snapshot(gloam_snapshot(world.get()));
    const auto hashAfterPlaying = [&](RandomHost copy) {
        int tick = 0;
        while (tick < exercisedTicks && copy.playTick(world.get()))
            ++tick;
        return gloam_hash(world.get());
    };
    const std::uint64_t first = hashAfterPlaying(host);
    CHECK(gloam_restore(world.get(), snapshot.get()));
    CHECK(hashAfterPlaying(host) == first);
}

} // namespace

void exercise(const std::string& bytes)
{
    const FileHandle loaded(gloam_load(bytes.data(), bytes.size()));
    checkForFault();
    if (!loaded) {
        CHECK(*gloam_error() != '\0');
        return;
    }
    const GloamContents& contents = *gloam_describe(loaded.get());
    const GloamFile* const file = contents.level_count > 0 ? contents.levels[0] : loaded.get();
    const char* const pattern = gloam_describe(file)->main_pattern;
    const RandomHost host(bytes, pattern);
    playTwice(WorldHandle(gloam_play_level(file, GLOAM_NORMAL, 1)), host);

    const WorldHandle own(gloam_create_world(&file, 1, 400, 400, GLOAM_LUNATIC, 1));
    checkForFault();
    gloam_start(own.get(), GLOAM_HOSTILE, pattern, 200, 100, 90, nullptr, 0);
    playTwice(own, host);
}

} // namespace gloam::test
