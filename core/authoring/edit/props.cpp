#include "core/authoring/edit/props.h"

#include "core/authoring/edit/transform.h"

#include <numeric>

namespace gloam {

int orderOnTop(const Fragment& fragment, Depth depth)
{
    int order = 0;
    for (const Prop& prop : fragment.props)
        order = prop.depth == depth ? std::max(order, prop.order) : order;
    return order;
}

Fragment propShowing(const Level& level, const std::string& sprite)
{
    Prop prop{.sprite = sprite, .order = orderOnTop(level, Depth::Floor)};
    const Vec2 size = ownBoxOf(prop, level.sprites).size();
    prop.scale = roundedTo(prop.scale * std::min({1.0, level.size.x / size.x, level.size.y / size.y}), 1e6);
    return {.props = {prop}, .sprites = {{sprite, level.sprites.value(sprite)}}};
}

std::vector<std::ptrdiff_t> propsFromBottomUp(const Fragment& fragment)
{
    std::vector<std::ptrdiff_t> indexes(fragment.props.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    std::ranges::stable_sort(indexes, {}, [&](std::ptrdiff_t index) {
        return std::pair(fragment.props[index].depth, fragment.props[index].order);
    });
    return indexes;
}

void restackProps(Fragment& fragment, const List<Id>& ids, Restacking way)
{
    const Fragment before = fragment;
    const int sign = way == Restacking::Forward || way == Restacking::ToFront ? 1 : -1;
    const bool isOneStep = way == Restacking::Forward || way == Restacking::Backward;
    const auto isMoved = [&](std::ptrdiff_t index) { return std::ranges::binary_search(ids, before.props[index].id); };
    const auto boxOf = [&](std::ptrdiff_t index) { return extentOf(before.props[index], before.sprites); };

    for (const Depth depth : {Depth::Floor, Depth::Walls, Depth::Overhead}) {
        std::vector<std::ptrdiff_t> stack = propsFromBottomUp(before); // they move towards its end
        std::erase_if(stack, [&](std::ptrdiff_t index) { return before.props[index].depth != depth; });
        if (sign < 0)
            std::ranges::reverse(stack);

        const auto first = std::ranges::find_if(stack, isMoved);
        Box moved;
        const auto passed = std::find_if(first, stack.end(), [&](std::ptrdiff_t index) {
            moved = isMoved(index) ? moved.united(boxOf(index)) : moved;
            return !isMoved(index) && moved.touches(boxOf(index));
        });
        if (isOneStep && passed == stack.end())
            continue;
        std::stable_partition(first, isOneStep ? passed + 1 : stack.end(), std::not_fn(isMoved));

        // Each order changes no more than it must. Of two with the same, the later prop is on top.
        for (std::size_t place = 1; place < stack.size(); ++place) {
            const bool winsTie = (stack[place] - stack[place - 1]) * sign > 0;
            const int least = fragment.props[stack[place - 1]].order * sign + (winsTie ? 0 : 1);
            int& order = fragment.props[stack[place]].order;
            order = std::max(order * sign, least) * sign;
        }
    }
}

} // namespace gloam
