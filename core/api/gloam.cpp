// The functions of gloam.h. Each judges its arguments, and only then changes anything.
#include "core/api/gloam.h"

#include "core/api/boundary.h"
#include "core/api/loaded_file.h"
#include "core/base/limits.h"
#include "core/files/migration.h"
#include "core/files/replay_file.h"

#include <set>

using namespace gloam;
using namespace gloam::api;

namespace {

static_assert(GLOAM_FOCUS == int(Control::Focus) && GLOAM_BOMB == int(Control::Bomb));

constexpr double largestNumber = std::numeric_limits<double>::max();
constexpr int largestWhole = std::numeric_limits<int>::max();

GloamSide sideFrom(int side)
{
    return GloamSide(wholeWithin(side, GLOAM_HOSTILE, GLOAM_FRIENDLY, "side"));
}

Vec2 sizeFrom(double width, double height)
{
    return {numberWithin(width, 1, limits::arenaSide, "width"), numberWithin(height, 1, limits::arenaSide, "height")};
}

Hitbox hitboxFrom(const GloamBody& body)
{
    constexpr double most = limits::arenaSide;
    const Vec2 at = placeFrom(body.x, body.y);
    const Vec2 move{numberWithin(body.vx, -most, most, "vx"), numberWithin(body.vy, -most, most, "vy")};
    return {{at - move, at}, numberWithin(body.radius, 0, most, "radius")};
}

Shape shapeFrom(const GloamWall& wall)
{
    const bool isSolid = (wall.flags & GLOAM_WALL_SOLID) != 0;
    const auto blocksUnless = [&](unsigned flag, Blocks what) { return wall.flags & flag ? Blocks::Nothing : what; };
    Shape shape{.id = wholeWithin(wall.id, 1, largestWhole, "id"),
                .blocks = blocksUnless(GLOAM_WALL_PASSES_LIGHT, Blocks::Light) |
                          blocksUnless(GLOAM_WALL_PASSES_BULLETS, Blocks::Bullets),
                .kind = isSolid ? ShapeKind::Solid : ShapeKind::Wall,
                .thickness = isSolid ? 0 : numberWithin(wall.thickness, 0, limits::wallWidth, "thickness")};
    if (wall.point_count != 0)
        wholeWithin(wall.point_count, isSolid ? 3 : 2, limits::segments, "point_count");
    takeEach(wall.points, wall.point_count, "points",
             [&](GloamPoint point) { shape.points.append(placeFrom(point.x, point.y)); });
    return shape;
}

OwnWorld& ownWorldOf(GloamWorld* world)
{
    auto* own = std::get_if<OwnWorld>(&required(world, "world").run().state);
    if (!own)
        throw Error("this world is a level, which takes only input");
    return *own;
}

template <class Work> bool succeeds(Work work)
{
    return guarded(false, [&] {
        work();
        return true;
    });
}

template <class Work> bool changeSource(GloamWorld* world, int source, Work work)
{
    return succeeds([&] {
        OwnWorld& own = ownWorldOf(world);
        own.checkSource(source);
        work(own);
    });
}

template <class Make> GloamWorld* newWorld(Make make)
{
    return guarded<GloamWorld*>(nullptr, [&] { return new GloamWorld({make()}); });
}

/// `read` gets the world's Readout and Run, and returns a span.
template <class T, class Read> const T* readArray(GloamWorld* world, int32_t* count, Read read)
{
    return guarded<const T*>(nullptr, [&] {
        required(count, "count") = 0;
        const Run& run = required(world, "world").run();
        const std::span<const T> items = std::invoke(read, world->readout, run);
        *count = int(items.size());
        return items.data();
    });
}

template <class T>
const T* readLevel(GloamWorld* world, int32_t* count, std::span<const T> (Readout::*read)(const World&))
{
    return readArray<T>(world, count, [&](Readout& readout, const Run& run) {
        return run.level() ? (readout.*read)(*run.level()) : std::span<const T>();
    });
}

} // namespace

const char* gloam_version()
{
    return GLOAM_VERSION;
}

const char* gloam_error()
{
    return lastError().data();
}

const GloamFile* gloam_load(const void* bytes, size_t size)
{
    return guarded<GloamFile*>(nullptr, [&] { return new GloamFile(fileFrom(bytes, size)); });
}

void gloam_unload(const GloamFile* file)
{
    if (file && !file->isInPack())
        delete file;
}

const GloamContents* gloam_describe(const GloamFile* file)
{
    static constexpr GloamContents empty{.name = "", .main_pattern = "", .warnings = ""};
    return guarded(&empty, [&] { return &required(file, "file").contents(); });
}

bool gloam_step(GloamWorld* world)
{
    return succeeds([&] {
        Run& run = required(world, "world").run();
        const TaskSystemScope scope(world->tasks);
        world->change([&] { run.step(); });
    });
}

void gloam_destroy(GloamWorld* world)
{
    delete world;
}

GloamWorld* gloam_snapshot(const GloamWorld* world)
{
    return guarded<GloamWorld*>(nullptr, [&] {
        const Run& run = required(world, "world").run();
        return new GloamWorld(run, world->tasks);
    });
}

bool gloam_restore(GloamWorld* world, const GloamWorld* snapshot)
{
    return succeeds([&] { required(world, "world").restore(required(snapshot, "snapshot")); });
}

uint64_t gloam_hash(const GloamWorld* world)
{
    return guarded(uint64_t{0}, [&] { return required(world, "world").run().hash(); });
}

bool gloam_set_task_system(GloamWorld* world, GloamTaskSystem* run, void* user)
{
    return succeeds([&] { required(world, "world").tasks = {run, user}; });
}

GloamWorld* gloam_create_world(const GloamFile* const* files, int32_t file_count, double width, double height,
                               int32_t difficulty, uint64_t seed)
{
    return newWorld([&] {
        Fragment definitions;
        takeEach(files, file_count, "files",
                 [&](const GloamFile* file) { addDefinitions(definitions, required(file, "").level()); });
        const Vec2 size = sizeFrom(width, height);
        return OwnWorld(definitions, size, difficultyFrom(difficulty), seed);
    });
}

int32_t gloam_start(GloamWorld* world, int32_t side, const char* pattern, double x, double y, double direction,
                    const GloamValue* parameters, int32_t parameter_count)
{
    return guarded(0, [&] {
        OwnWorld& own = ownWorldOf(world);
        const GloamSide itsSide = sideFrom(side);
        const std::string name = textFrom(pattern, "pattern");
        const Vec2 at = placeFrom(x, y);
        ordinaryNumber(direction, "direction");
        Bindings params;
        takeEach(parameters, parameter_count, "parameters", [&](const GloamValue& parameter) {
            params[textFrom(parameter.name, "name")] =
                Expression::of(numberWithin(parameter.value, -largestNumber, largestNumber, "value"));
        });
        own.checkStart(name, params);
        return world->change([&] { return own.start(itsSide, name, params, at, direction); });
    });
}

bool gloam_move(GloamWorld* world, int32_t source, double x, double y)
{
    return changeSource(world, source, [&](OwnWorld& own) { own.move(source, placeFrom(x, y)); });
}

bool gloam_turn(GloamWorld* world, int32_t source, double degrees)
{
    return changeSource(world, source, [&](OwnWorld& own) { own.turn(source, ordinaryNumber(degrees, "degrees")); });
}

bool gloam_pause(GloamWorld* world, int32_t source, bool is_paused)
{
    return changeSource(world, source, [&](OwnWorld& own) { own.setPaused(source, is_paused); });
}

bool gloam_stop(GloamWorld* world, int32_t source)
{
    return changeSource(world, source, [&](OwnWorld& own) { own.stop(source); });
}

bool gloam_cancel(GloamWorld* world, int32_t source)
{
    if (source != 0)
        return changeSource(world, source, [&](OwnWorld& own) { world->change([&] { own.cancel(source); }); });
    return succeeds([&] {
        OwnWorld& own = ownWorldOf(world);
        world->change([&] { own.cancelHostile(); });
    });
}

bool gloam_set_player(GloamWorld* world, const GloamBody* player, double graze_radius, int32_t most_hits)
{
    return succeeds([&] {
        std::optional<OwnWorld::PlayerBody> body;
        if (player) {
            body = {hitboxFrom(*player), numberWithin(graze_radius, 0, limits::arenaSide, "graze_radius"),
                    wholeWithin(most_hits, 0, largestWhole, "most_hits")};
        }
        ownWorldOf(world).setPlayer(body);
    });
}

bool gloam_set_enemies(GloamWorld* world, const GloamBody* enemies, int32_t count)
{
    return succeeds([&] {
        std::vector<Hitbox> hitboxes;
        takeEach(enemies, count, "enemies", [&](const GloamBody& enemy) { hitboxes.push_back(hitboxFrom(enemy)); });
        ownWorldOf(world).setEnemies(std::move(hitboxes));
    });
}

bool gloam_set_walls(GloamWorld* world, const GloamWall* walls, int32_t count)
{
    return succeeds([&] {
        std::vector<Shape> shapes;
        std::set<int> ids;
        takeEach(walls, count, "walls", [&](const GloamWall& wall) {
            shapes.push_back(shapeFrom(wall));
            if (!ids.insert(wall.id).second)
                throw Error(Message{"%1 is given twice"}.arg(wall.id), "id");
        });
        ownWorldOf(world).setWalls(shapes);
    });
}

bool gloam_set_signal(GloamWorld* world, const char* name, double value)
{
    return succeeds([&] {
        numberWithin(value, -largestNumber, largestNumber, "value");
        ownWorldOf(world).setSignal(textFrom(name, "name"), value);
    });
}

bool gloam_set_view(GloamWorld* world, double left, double top, double width, double height)
{
    return succeeds([&] {
        const Vec2 corner{ordinaryNumber(left, "left"), ordinaryNumber(top, "top")};
        ownWorldOf(world).setView({corner, corner + sizeFrom(width, height)});
    });
}

GloamWorld* gloam_play_level(const GloamFile* level, int32_t difficulty, uint64_t seed)
{
    return newWorld([&] {
        const GloamFile& file = required(level, "level");
        return PlayedLevel{World(file.level(), file.walls(), {.difficulty = difficultyFrom(difficulty), .seed = seed})};
    });
}

GloamWorld* gloam_play_replay(const GloamFile* level, const void* bytes, size_t size)
{
    return newWorld([&] {
        const GloamFile& file = required(level, "level");
        Warnings warnings;
        const Replay replay = replayFromJson(fileFrom(bytes, size), warnings);
        return Playback(replay.levelHash ? withAncestry(file.level()) : file.level(), file.walls(), replay);
    });
}

bool gloam_set_input(GloamWorld* world, uint32_t buttons, int32_t aim)
{
    return succeeds([&] {
        auto* played = std::get_if<PlayedLevel>(&required(world, "world").run().state);
        if (!played)
            throw Error("only a level that is being played takes input");
        numberWithin(buttons, 0, 2 * GLOAM_BOMB - 1, "buttons");
        wholeWithin(aim, -1, 359, "aim");
        played->input = {Control(buttons), aim < 0 ? std::nullopt : std::optional(aim)};
    });
}

const GloamStatus* gloam_status(GloamWorld* world)
{
    static constexpr GloamStatus empty{.sign = "", .warning = ""};
    return guarded(&empty, [&] {
        const Run& run = required(world, "world").run();
        return &world->readout.status(run);
    });
}

const GloamBullets* gloam_bullets(GloamWorld* world, int32_t side)
{
    static constexpr GloamBullets empty{};
    return guarded(&empty, [&] {
        const Run& run = required(world, "world").run();
        return &world->readout.bullets(run, sideFrom(side));
    });
}

const GloamLaser* gloam_lasers(GloamWorld* world, int32_t side, int32_t* count)
{
    return readArray<GloamLaser>(world, count,
                                 [&](Readout& readout, const Run& run) { return readout.lasers(run, sideFrom(side)); });
}

const GloamSource* gloam_sources(GloamWorld* world, int32_t* count)
{
    return readArray<GloamSource>(world, count, &Readout::sources);
}

const GloamLight* gloam_lights(GloamWorld* world, int32_t* count)
{
    return readArray<GloamLight>(world, count, &Readout::lights);
}

const GloamPoint* gloam_visibility(GloamWorld* world, double x, double y, double reach, int32_t* count)
{
    return readArray<GloamPoint>(world, count, [&](Readout& readout, const Run& run) {
        const Vec2 eye = placeFrom(x, y);
        return readout.visibility(run, eye, numberWithin(reach, 0, Box::far, "reach"));
    });
}

const GloamEvent* gloam_events(GloamWorld* world, int32_t* count)
{
    return readArray<GloamEvent>(world, count, &Readout::events);
}

const GloamValue* gloam_signals(GloamWorld* world, int32_t* count)
{
    return readArray<GloamValue>(world, count, &Readout::signals);
}

const GloamSprite* gloam_sprites(GloamWorld* world, int32_t* count)
{
    return readArray<GloamSprite>(world, count, &Readout::sprites);
}

const GloamSound* gloam_sounds(GloamWorld* world, int32_t* count)
{
    return readArray<GloamSound>(world, count, &Readout::sounds);
}

const GloamPlayer* gloam_player(GloamWorld* world)
{
    return guarded<const GloamPlayer*>(nullptr, [&] {
        const World* level = required(world, "world").run().level();
        return level ? world->readout.player(*level) : nullptr;
    });
}

const GloamEnemy* gloam_enemies(GloamWorld* world, int32_t* count)
{
    return readLevel(world, count, &Readout::enemies);
}

const GloamItem* gloam_items(GloamWorld* world, int32_t* count)
{
    return readLevel(world, count, &Readout::items);
}

const GloamWall* gloam_walls(GloamWorld* world, int32_t* count)
{
    return readLevel(world, count, &Readout::walls);
}
