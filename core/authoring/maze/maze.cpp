#include "core/authoring/maze/maze.h"

#include "core/authoring/edit/copying.h"
#include "core/authoring/maze/maze_carving.h"
#include "core/schema/validate.h"

#include <ranges>

namespace gloam {
namespace {

/// Carves a maze and furnishes it. The doors cut it into zones, each of which holds the key to the next.
class MazeBuilder {
    using Link = MazeGraph::Link;

public:
    MazeBuilder(const MazeOptions& options, const Box& region)
        : m_options(options),
          m_random(std::uint64_t(options.seed)),
          m_grid(mazeGridFilling(options, region)),
          m_graph(m_grid, options.shape, options.rooms, m_random),
          m_isOpen(carveMaze(m_grid, m_graph, options.algorithm, m_random)),
          m_visits(std::size_t(m_grid.centres.size()))
    {
    }

    Fragment build()
    {
        const std::vector<int> way = addEnds();
        addDoorsAndKeys(way);
        addLights(way);
        openDeadEnds();
        m_isOpen.flip();
        for (const Points& line : joinedSides(m_grid, m_isOpen))
            m_maze.walls.append({.points = line});
        return m_maze;
    }

private:
    /// What the walk from the start found out about a place.
    struct Visit {
        Link back{-1, -1};
        int distance = 0; // from the start
        int detour = -1;  // from the way through
        int zone = 0;
    };

    void walkFrom(int start)
    {
        m_order = {start};
        for (std::size_t next = 0; next < m_order.size(); ++next) {
            const int place = m_order[next];
            for (const Link link : m_graph.linksOf(place)) {
                if (m_isOpen[link.side] && link.side != m_visits[place].back.side) {
                    m_visits[link.place] = {{link.side, place}, m_visits[place].distance + 1};
                    m_order.push_back(link.place);
                }
            }
        }
    }

    /// The way starts at the rim and ends as far along as it can. Returns its places.
    std::vector<int> addEnds()
    {
        std::vector<Link> rim;
        for (int side = 0; side < std::ssize(m_grid.sides); ++side) {
            if (const auto [inner, outer] = m_grid.sides[side].cells; outer == MazeGrid::outside)
                rim.push_back({side, m_graph.placeOf(inner)});
        }
        walkFrom(rim.front().place);
        int last = m_order.back();
        if (m_options.ends == MazeEnds::Openings) {
            const Link out = std::ranges::max(rim, {}, [this](Link link) { return m_visits[link.place].distance; });
            m_isOpen[rim.front().side] = m_isOpen[out.side] = true;
            last = out.place;
        } else {
            addToken(TokenKind::Player, m_order.front());
            addToken(TokenKind::Exit, last);
            m_maze.tokens.first().speed = 4;
            m_maze.tokens.first().focusSpeed = 2;
        }
        std::vector<int> way;
        for (int place = last; place >= 0; place = m_visits[place].back.place)
            way.push_back(place);
        std::ranges::reverse(way);
        return way;
    }

    void addToken(TokenKind kind, int place, const std::string& key = {})
    {
        m_maze.tokens.append({.kind = kind, .at = m_grid.centres[place], .key = key});
    }

    void addDoorsAndKeys(const std::vector<int>& way)
    {
        // Each zone needs two places on the way, so that the first key does not lie under the player.
        const int keys = std::clamp(int(way.size()) / 2 - 1, 0, m_options.keys);
        for (std::size_t step = 0; step < way.size(); ++step) {
            Visit& visit = m_visits[way[step]];
            visit.detour = 0;
            visit.zone = int(step * std::size_t(keys + 1) / way.size());
            if (step > 0 && visit.zone != m_visits[way[step - 1]].zone)
                m_maze.walls.append(
                    {.points = m_grid.pointsOf(visit.back.side), .door = Door{keyName(visit.zone - 1)}});
        }
        std::vector<int> remotest(std::size_t(keys) + 1, way.front());
        for (const int place : m_order) {
            Visit& visit = m_visits[place];
            if (visit.detour < 0) {
                visit.detour = m_visits[visit.back.place].detour + 1;
                visit.zone = m_visits[visit.back.place].zone;
            }
            if (visit.detour >= m_visits[remotest[visit.zone]].detour)
                remotest[visit.zone] = place;
        }
        for (int zone = 0; zone < keys; ++zone)
            addToken(TokenKind::Key, remotest[zone], keyName(zone));
    }

    static std::string keyName(int zone)
    {
        constexpr std::array names{"red", "blue", "yellow", "green", "purple", "cyan"};
        return names.at(std::size_t(zone));
    }

    /// Only within a zone, so that no loop leads round a door.
    void openDeadEnds()
    {
        for (const int place : m_order) {
            const auto& links = m_graph.linksOf(place);
            const bool isDeadEnd = std::ranges::count_if(links, [this](Link link) { return m_isOpen[link.side]; }) == 1;
            if (!isDeadEnd || m_random.unit() >= m_options.loops)
                continue;
            QVarLengthArray<Link, 8> closed;
            std::ranges::copy_if(links, std::back_inserter(closed), [&](Link link) {
                return !m_isOpen[link.side] && m_visits[link.place].zone == m_visits[place].zone;
            });
            if (!closed.isEmpty())
                m_isOpen[closed[m_random.below(int(closed.size()))].side] = true;
        }
    }

    /// Rooms are lit first. Each further light takes the loneliest of a few random places, which spreads them out.
    Points lightSpots() const
    {
        Points spots;
        for (const int room : m_graph.rooms() | std::views::take(m_options.lights))
            spots.append(m_grid.centres[room]);
        const auto loneliness = [&](Vec2 place) {
            double nearest = Box::far;
            for (const Vec2 spot : spots)
                nearest = std::min(nearest, distance(spot, place));
            return nearest;
        };
        Random random(std::uint64_t(m_options.seed), 1); // its own, so that more lights leave the walls as they are
        for (std::ptrdiff_t light = spots.size(); light < m_options.lights; ++light) {
            std::array<Vec2, 8> candidates;
            std::ranges::generate(candidates,
                                  [&] { return m_grid.centres[m_order[random.below(int(m_order.size()))]]; });
            if (const Vec2 best = std::ranges::max(candidates, {}, loneliness); loneliness(best) > 0)
                spots.append(best);
        }
        return spots;
    }

    void addLights(const std::vector<int>& way)
    {
        constexpr std::array colors{Color::of(0xffc98a), Color::of(0x8ec5ff), Color::of(0xffa270), Color::of(0xc5a3ff)};
        const double radius = std::round(5 * m_grid.pitch);
        for (const Vec2 spot : lightSpots())
            m_maze.lights.append({.at = spot, .radius = radius, .color = colors[m_maze.lights.size() % colors.size()]});
        // A torch goes wherever the player is. It is placed one step on, so that its marker does not hide theirs.
        if (m_options.hasTorch && m_options.ends == MazeEnds::Tokens)
            m_maze.lights.append({.at = m_grid.centres[way.at(1)],
                                  .radius = radius,
                                  .color = Color::of(0xfff1d6),
                                  .follow = Follow::Player});
    }

    const MazeOptions& m_options;
    Random m_random;
    MazeGrid m_grid;
    MazeGraph m_graph;
    std::vector<bool> m_isOpen;  // by side
    std::vector<Visit> m_visits; // by place
    std::vector<int> m_order;    // the places, nearest the start first
    Fragment m_maze;
};

/// If both lists have an object that `matches`, the present one goes to the place of the new one, which is dropped.
template <class T, class Test> void moveInsteadOfAdding(List<T>& present, List<T>& added, Test matches)
{
    const auto old = std::ranges::find_if(present, matches);
    const auto fresh = std::ranges::find_if(added, matches);
    if (old != present.end() && fresh != added.end()) {
        old->at = fresh->at;
        added.removeAt(fresh - added.begin());
    }
}

} // namespace

Fragment generateMaze(const MazeOptions& options, const Box& region)
{
    validate(ConstRecord::of(options));
    return MazeBuilder(options, region).build();
}

void addMaze(Level& level, Fragment maze, Id layer)
{
    for (const TokenKind kind : {TokenKind::Player, TokenKind::Exit})
        moveInsteadOfAdding(level.tokens, maze.tokens, [kind](const Token& token) { return token.kind == kind; });
    moveInsteadOfAdding(level.lights, maze.lights, [](const Light& light) { return light.follow == Follow::Player; });
    addFragment(level, std::move(maze), layer);
}

} // namespace gloam
