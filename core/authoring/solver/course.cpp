#include "core/authoring/solver/course.h"

#include "core/authoring/solver/prospects.h"
#include "core/level/indexing.h"
#include "core/level/wiring.h"
#include "core/pattern/parser.h"
#include "core/sim/player_rules.h"

namespace gloam {
namespace {

constexpr int missingKey = -1;

struct Chances {
    bool mayHold = false;
    bool mayFail = false;
};

/// What `condition` comes to with these signals: at a spread of ticks and draws, and with and without enemies left.
Chances chancesOf(const script::Formula& condition, Signals signals)
{
    constexpr int samples = 64;
    Chances chances;
    for (int k = 0; k < (condition.hasSenses() ? samples : 2); ++k) {
        const int tick = 7 * k * k + k / 2;
        const auto sense = [&](script::Sense what) { return what == script::Sense::Tick ? tick : double(k) / samples; };
        signals.enemiesLeft = k % 2;
        (condition.holds(sense, signals) ? chances.mayHold : chances.mayFail) = true;
    }
    return chances;
}

Points outlineAfter(double ticks, const Points& drawn, const Motion& motion, Vec2 pivot)
{
    return motion.isMoving() ? poseAt(motion, pivot, ticks).carry(drawn) : drawn;
}

template <class T> Points startingOutlineOf(const T& object)
{
    return outlineAfter(0, object.points, object.motion.read(), pivotOf(object));
}

/// A door along a closed outline.
Shape fenceRound(Id id, Points outline)
{
    const Vec2 first = outline.first();
    outline.append(first);
    return {id, outline, Blocks::Movement, ShapeKind::Door};
}

/// How fast a player with that top speed can go along `way` in the zone.
double speedAlong(Vec2 way, const Zone& zone, double topSpeed)
{
    return topSpeed * zone.pace + dot(zone.push, way);
}

double gapBetweenBoxes(const Box& first, const Box& second)
{
    const Vec2 nearest = nearestIn(first, second.centre());
    return distance(nearest, nearestIn(second, nearest));
}

} // namespace

Course::Course(const IndexedLevel& settled, Difficulty difficulty, const Reachability& reach, const Progress& progress)
    : m_player(*findToken(settled.level, TokenKind::Player)),
      m_stride(longestStrideIn(settled.level, m_player)),
      m_start(reach.walkways().walls().pushOut(m_player.at, m_player.radius)),
      m_walkways(reach.walkways())
{
    const Level& level = settled.level;
    findRules(level, difficulty);
    findFacts(level);
    findDevices(level);
    findCranks(level);
    m_walkways = walkwaysOf(level, settled.walls, reach, progress);
    if (progress.isCancelled())
        return;
    findRooms();
    findTargets(level);
}

void Course::findRules(const Level& level, Difficulty difficulty)
{
    const Tuning tuning = Tuning::of(difficulty);
    forEachObject(level, [&](const Object& object) {
        if (isFixture(object))
            return;
        const Motion& motion = object.motion.read();
        m_rules.push_back({object.id, script::parseCondition(object.when, tuning),
                           motion.isMoving() ? script::parseCondition(motion.movesWhen, tuning) : script::Formula()});
        // What moves from the start may stop anywhere.
        if (chancesOf(m_rules.back().movesWhen, {.bonusesLeft = 1}).mayHold)
            m_rules.back().movesWhen = {.constant = 1};
    });
}

void Course::findFacts(const Level& level)
{
    std::set<std::string> locks;
    for (const Wall& wall : level.walls) {
        if (wall.door)
            locks.insert(wall.door->key);
    }
    const bool countsBonuses = isReadByARule(Signals::bonusesLeftName);
    for (const Token& token : level.tokens) {
        if (token.kind == TokenKind::Key && locks.contains(token.key) && !factNamed(token.key, true))
            m_facts.push_back({Fact::Kind::Key, token.key});
        else if (token.kind == TokenKind::Bonus && countsBonuses)
            m_facts.push_back({Fact::Kind::Bonus, {}, token.id});
    }
    for (const Wall& wall : level.walls) {
        if (wall.door)
            m_doors[wall.id] =
                wall.door->key.empty() ? std::optional<int>() : factNamed(wall.door->key, true).value_or(missingKey);
    }

    const Strings read = level.zones.isEmpty() ? Strings() : signalsReadBy(level);
    for (const Zone& zone : level.zones) {
        if (!read.contains(zone.sets))
            continue;
        const Fact::Kind kind = zone.mode == SwitchMode::Hold    ? Fact::Kind::Timer
                                : zone.mode == SwitchMode::Latch ? Fact::Kind::Latch
                                                                 : Fact::Kind::Toggle;
        if (const std::optional<int> known = factNamed(zone.sets, false); !known)
            m_facts.push_back({kind, zone.sets});
        else if (m_facts[*known].kind != kind)
            m_facts[*known].kind = Fact::Kind::Toggle;
    }
}

void Course::findDevices(const Level& level)
{
    for (Zone zone : level.zones) {
        const std::optional<int> fact = zone.sets.empty() ? std::nullopt : factNamed(zone.sets, false);
        const bool isOneWay = speedAlong(-normalized(zone.push), zone, topSpeedOf(m_player)) <= 0;
        const bool isAlwaysMoving = zone.motion->isMoving() && !zone.motion->movesWhen.isSet();
        if (!fact && !zone.teleport && !((zone.hurts || isOneWay) && !isAlwaysMoving))
            continue;
        zone.points = startingOutlineOf(zone);
        m_devices.push_back({zone, Box::of(zone.points), fact});
    }
}

void Course::findCranks(const Level& level)
{
    forEachBarrier(level, [&](const auto& barrier) {
        if (isFixture(barrier))
            return;
        for (const std::string& signal : std::ranges::find(m_rules, barrier.id, &Rule::id)->movesWhen.signals) {
            if (const std::optional<int> fact = factNamed(signal, false);
                fact && m_facts[*fact].kind == Fact::Kind::Timer)
                m_cranks.push_back({*fact, barrier, pivotOf(barrier), barrier.points});
        }
    });
    for (const Crank& crank : m_cranks)
        m_facts[crank.fact].kind = Fact::Kind::Latch;
}

/// Each barrier that can get out of the way becomes a door, and each device a fence.
Walkways Course::walkwaysOf(const Level& level, WallIndex walls, const Reachability& reach,
                            const Progress& progress) const
{
    std::vector<Shape> changed;
    std::vector<ShapeId> removed;
    forEachBarrier(level, [&]<class T>(const T& barrier) {
        const bool isInTheWay = barrier.hurts || has(barrier.blocks, Blocks::Movement);
        if (!isInTheWay || (isFixture(barrier) && has(barrier.blocks, Blocks::Movement)))
            return;
        if (barrier.motion->isMoving() && !barrier.motion->movesWhen.isSet())
            return removed.push_back(barrier.id);
        Shape shape = shapeOf(barrier);
        shape.blocks = Blocks::Movement;
        shape.isMover = false;
        if (!isFixture(barrier)) {
            shape.points = startingOutlineOf(barrier);
            shape.kind = ShapeKind::Door;
        }
        changed.push_back(std::is_same_v<T, Polygon> && !isFixture(barrier) ? fenceRound(shape.id, shape.points)
                                                                            : shape);
    });
    if (changed.empty() && m_devices.empty())
        return reach.walkways();
    walls.update(changed, removed);
    std::vector<Shape> fences;
    fences.reserve(m_devices.size());
    for (const Device& device : m_devices)
        fences.push_back(fenceRound(device.zone.id, device.zone.points));
    return {walls, m_player.radius, progress, fences};
}

void Course::findRooms()
{
    m_roomOfTriangle.assign(plan().triangleCount(), -1);
    std::vector<int> frontier;
    int triangle = 0;
    const std::function<void(const Opening&)> spread = [&](const Opening& opening) {
        if (!opening.doors.empty()) {
            if (!m_walkways.isAlwaysShut(opening))
                m_links.push_back({triangle, opening});
        } else if (m_roomOfTriangle[opening.neighbour] < 0) {
            m_roomOfTriangle[opening.neighbour] = m_roomOfTriangle[triangle];
            frontier.push_back(opening.neighbour);
        }
    };
    for (int first = 0; first < plan().triangleCount(); ++first) {
        if (m_roomOfTriangle[first] >= 0)
            continue;
        m_roomOfTriangle[first] = int(m_placeInRoom.size());
        Vec2& place = m_placeInRoom.emplace_back();
        double largest = -1; // the middle of a sliver could be taken for a place in the next room
        for (frontier = {first}; !frontier.empty();) {
            triangle = frontier.back();
            frontier.pop_back();
            plan().forEachOpening(triangle, spread);
            const auto corners = plan().corners(triangle);
            const double area = std::abs(gloam::cross(corners[1] - corners[0], corners[2] - corners[0]));
            place = area > largest ? middleOf(triangle) : place;
            largest = std::max(largest, area);
        }
    }
}

void Course::findTargets(const Level& level)
{
    for (const Token& token : level.tokens) {
        std::optional<int> fact = token.kind == TokenKind::Key ? factNamed(token.key, true) : std::nullopt;
        if (const auto bonus = std::ranges::find(m_facts, token.id, &Fact::bonus); bonus != m_facts.end())
            fact = int(bonus - m_facts.begin());
        if (!fact && token.kind != TokenKind::Exit)
            continue;
        // One that moves comes back to where it starts.
        const Vec2 centre = outlineAfter(0, {token.at}, token.motion.read(), pivotOf(token)).first();
        Points places = m_walkways.placesTouching(centre, token.radius);
        if (distance(centre, m_start) <= token.radius + m_player.radius)
            places.append(m_start);
        Points unhidden = places; // by a door or a gate
        unhidden.removeIf([&](Vec2 place) { return !isUnobstructed(m_walkways.walls(), {}, centre, place); });
        if (!unhidden.isEmpty())
            places = unhidden;
        if (places.contains(centre))
            places.removeIf([&](Vec2 place) { return place != centre && roomAt(place) == roomAt(centre); });
        for (const Vec2 place : std::as_const(places))
            m_targets.push_back({token.id, fact, place});
    }
}

bool Course::isReadByARule(std::string_view signal) const
{
    return std::ranges::any_of(m_rules, [name = std::string(signal)](const Rule& rule) {
        return rule.when.signals.contains(name) || rule.movesWhen.signals.contains(name);
    });
}

std::optional<int> Course::factNamed(const std::string& name, bool isKey) const
{
    const auto found = std::ranges::find_if(m_facts, [&](const Fact& fact) {
        return fact.name == name && fact.kind != Fact::Kind::Bonus && (fact.kind == Fact::Kind::Key) == isKey;
    });
    return found == m_facts.end() ? std::nullopt : std::optional(int(found - m_facts.begin()));
}

Vec2 Course::middleOf(int triangle) const
{
    const auto [a, b, c] = plan().corners(triangle);
    return (a + b + c) / 3;
}

std::size_t Course::teleporterCount() const
{
    return std::ranges::count_if(m_devices, [](const Device& device) { return device.zone.teleport.has_value(); });
}

bool Course::hasSwitches() const
{
    return std::ranges::any_of(m_devices, [](const Device& device) { return device.fact.has_value(); });
}

Course::Result Course::start() const
{
    Facts facts(m_facts.size());
    applySwitches(situationWith(facts), devicesAt(m_start), facts);
    return {facts, m_start};
}

Facts Course::factsIn(const World& world) const
{
    Facts facts;
    facts.reserve(m_facts.size());
    for (const Fact& fact : m_facts) {
        if (fact.kind == Fact::Kind::Key)
            facts.push_back(world.player()->keys.contains(fact.name));
        else if (fact.kind == Fact::Kind::Bonus)
            facts.push_back(std::ranges::find(world.tokens(), fact.bonus, &Token::id) == world.tokens().end());
        else
            facts.push_back(world.signals().value(fact.name) != 0);
    }
    for (const auto& [fact, object, pivot, points] : m_cranks) {
        const double wideOpen = 3 * m_player.radius;
        const Pose first = poseAt(object.motion.read(), pivot, 0);
        const Pose now = poseAt(object.motion.read(), pivot, world.clockOf(object));
        if (std::ranges::any_of(points, [&](Vec2 at) { return distance(first.carry(at), now.carry(at)) > wideOpen; }))
            facts[fact] = true;
    }
    return facts;
}

Signals Course::signalsWith(const Facts& facts) const
{
    Signals signals;
    for (std::size_t k = 0; k < facts.size(); ++k) {
        if (m_facts[k].kind == Fact::Kind::Bonus)
            signals.bonusesLeft += !facts[k];
        else if (m_facts[k].kind != Fact::Kind::Key && facts[k])
            signals.named[m_facts[k].name] = 1;
    }
    return signals;
}

Course::Situation Course::situationWith(const Facts& facts) const
{
    Situation situation{facts};
    const Signals signals = signalsWith(facts);
    for (const Rule& rule : m_rules) {
        const Chances presence = chancesOf(rule.when, signals);
        if (!presence.mayHold)
            situation.absent.insert(rule.id);
        if (presence.mayFail || chancesOf(rule.movesWhen, signals).mayHold)
            situation.elusive.insert(rule.id);
    }
    for (const auto& [door, key] : m_doors) {
        if (!key || (*key != missingKey && facts[*key]))
            situation.open.insert(door);
    }
    for (const Id id : situation.elusive) {
        if (const Shape* shape = m_walkways.walls().shape(id); shape && shape->kind == ShapeKind::Door)
            situation.open.insert(id);
    }
    for (const Device& device : m_devices)
        situation.open.insert(device.zone.id);
    return situation;
}

bool Course::isWorse(const Situation& other, const Situation& situation) const
{
    const auto isLost = [&](Id id) { return other.absent.contains(id) && !situation.absent.contains(id); };
    const auto isSpoilt = [&](const Device& device) {
        const Id id = device.zone.id;
        return device.zone.hurts ? situation.elusive.contains(id) && !other.elusive.contains(id)
                                 : device.zone.teleport && other.absent.contains(id) != situation.absent.contains(id);
    };
    return !std::ranges::includes(other.open.ids(), situation.open.ids()) ||
           std::ranges::any_of(m_targets, isLost, &Target::token) || std::ranges::any_of(m_devices, isSpoilt);
}

Course::Devices Course::devicesAt(Vec2 place) const
{
    Devices around;
    for (const Device& device : m_devices) {
        if (device.box.contains(place) && encloses(device.zone.points, place))
            around.push_back(&device);
    }
    return around;
}

/// Whether the player could run to `place` before any of the timers that are on runs out.
bool Course::isInTime(const Facts& facts, const Box& place) const
{
    for (int fact = 0; fact < std::ssize(facts); ++fact) {
        const auto isNearEnough = [&](const Device& device) {
            const double range = (device.zone.ticks + 1) * m_stride + m_player.radius;
            return device.fact == fact && gapBetweenBoxes(device.box, place) <= range;
        };
        if (isTicking(facts, fact) && std::ranges::none_of(m_devices, isNearEnough))
            return false;
    }
    return true;
}

bool Course::canTouch(const Situation& situation, const Target& target) const
{
    return !(target.fact && situation.facts[*target.fact]) && !situation.absent.contains(target.token) &&
           isInTime(situation.facts, Box::around(target.at, m_player.radius));
}

std::vector<Course::Result> Course::cross(const Situation& situation, const Link& link) const
{
    const Segment& span = link.opening.span;
    if (m_walkways.worstObstacle(link.opening, situation.open) || !isInTime(situation.facts, span.box()))
        return {};
    const Devices before = devicesAt(m_placeInRoom[roomOf(link.from)]);
    Devices entered = devicesAt(m_placeInRoom[roomOf(link.opening.neighbour)]);

    Vec2 way = normalized(perpendicular(span.b - span.a));
    if (dot(way, middleOf(link.from) - span.a) > 0)
        way = -way;
    const auto bars = [&](const Device* device) {
        return !situation.elusive.contains(device->zone.id) && speedAlong(way, device->zone, topSpeedOf(m_player)) <= 0;
    };
    if (std::ranges::any_of(before, bars) || std::ranges::any_of(entered, bars))
        return {};
    std::erase_if(entered, [&](const Device* device) { return std::ranges::count(before, device) > 0; });
    return enter(situation, entered);
}

std::vector<Course::Result> Course::move(const Situation& situation, const Segment& way) const
{
    Devices entered;
    for (const Device& device : m_devices) {
        const Points& outline = device.zone.points;
        if (!device.box.touches(way.box()) || encloses(outline, way.a))
            continue;
        bool isCrossed = encloses(outline, way.b);
        for (std::ptrdiff_t k = 0; k < outline.size() && !isCrossed; ++k)
            isCrossed = crossing({outline[k], outline[(k + 1) % outline.size()]}, way).has_value();
        if (isCrossed)
            entered.push_back(&device);
    }
    return enter(situation, entered);
}

std::vector<Course::Result> Course::enter(const Situation& situation, const Devices& entered) const
{
    std::vector<Result> results;
    Result result{situation.facts};
    bool isSafe = applySwitches(situation, entered, result.facts);
    for (const Device* device : entered) {
        const Zone& zone = device->zone;
        if (!zone.teleport || result.teleport || situation.absent.contains(zone.id))
            continue;
        if (isSafe && situation.elusive.contains(zone.id))
            results.push_back(result); // it can be dodged
        result.teleport = m_walkways.walls().pushOut(*zone.teleport, m_player.radius, situation.open);
        isSafe &= applySwitches(situation, devicesAt(*result.teleport), result.facts);
    }
    if (isSafe)
        results.push_back(std::move(result));
    return results;
}

/// Returns false if one of them is sure to hurt.
bool Course::applySwitches(const Situation& situation, const Devices& entered, Facts& facts) const
{
    bool isSafe = true;
    for (const Device* device : entered) {
        const Zone& zone = device->zone;
        isSafe &= !zone.hurts || situation.elusive.contains(zone.id);
        if (device->fact && !situation.absent.contains(zone.id))
            facts[*device->fact] = zone.mode != SwitchMode::Toggle || !facts[*device->fact];
    }
    return isSafe;
}

} // namespace gloam
