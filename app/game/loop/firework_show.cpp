#include "app/game/loop/firework_show.h"

#include "app/game/loop/stage.h"

namespace gloam {

void FireworkShow::tick()
{
    for (Firework& firework : m_flying)
        ++firework.age;
    std::erase_if(m_flying, [](const Firework& firework) { return firework.age >= fireworkTicks(firework.launcher); });
    if (m_tick++ % 30 == 0) {
        // To the left and the right in turn, clear of the words in the middle.
        const double side = m_tick % 60 == 1 ? -1 : 1;
        Launcher burst;
        burst.at = {Stage::page.centre().x + side * m_random.between(380, 600), m_random.between(50, 460)};
        launch(burst);
    }
}

void FireworkShow::launchPicture(Vec2 at, const std::string& text)
{
    Launcher picture;
    picture.at = {std::clamp(at.x, 260.0, Stage::page.right() - 260), at.y}; // so that all of it shows
    picture.kind = FireworkKind::Picture;
    picture.text = text;
    launch(picture);
}

void FireworkShow::launch(Launcher launcher)
{
    m_flying.push_back({std::move(launcher), m_random.bits()});
}

std::vector<Firework> FireworkShow::at(double fraction) const
{
    std::vector<Firework> fireworks = m_flying;
    for (Firework& firework : fireworks)
        firework.age += fraction;
    return fireworks;
}

} // namespace gloam
