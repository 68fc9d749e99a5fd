#include "core/sim/items.h"

#include "core/base/angles.h"
#include "core/geometry/shapes/segment.h"

namespace gloam {
namespace {

constexpr double tossSpeed = 2;
constexpr double gravity = 0.03;
constexpr double fastestFall = 3;
constexpr double drawnInSpeed = 9;
constexpr double drawingReach = 24;        // beyond the player's radius
constexpr double collectionLine = 2.0 / 7; // of the view: above it the player draws in every item

} // namespace

void Items::drop(ItemKind kind, Vec2 at, int count)
{
    constexpr double goldenAngle = 137.5; // which fills a disc evenly, as in a sunflower
    constexpr double spacing = 11;
    for (int k = 0; k < count && std::ssize(m_items) < most; ++k) {
        const Vec2 place = at + heading(goldenAngle * k) * (spacing * std::sqrt(double(k)));
        m_items.push_back({kind, place, {0, -tossSpeed}, kind == ItemKind::Star});
    }
}

List<ItemKind> Items::step(const Player* player, const Box& view, const Box& arena)
{
    List<ItemKind> collected;
    const bool drawsAll = player && player->at.y < view.min.y + collectionLine * view.size().y;
    std::size_t kept = 0;
    for (Item item : m_items) {
        const double gap =
            player ? distance({player->previous, player->at}, item.at) - player->token->radius : Box::far;
        item.isDrawnIn = player && (item.isDrawnIn || gap < drawingReach || (drawsAll && view.contains(item.at)));
        if (item.isDrawnIn)
            item.velocity = normalized(player->at - item.at) * std::max(drawnInSpeed, 1.5 * player->token->speed);
        else
            item.velocity = {0, std::min(item.velocity.y + gravity, fastestFall)};
        item.at += item.velocity;
        if (item.isDrawnIn && gap <= length(item.velocity))
            collected.append(item.kind);
        else if (item.at.y < arena.max.y + drawingReach)
            m_items[kept++] = item;
    }
    m_items.resize(kept);
    return collected;
}

} // namespace gloam
