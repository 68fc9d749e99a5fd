#include "app/game/loop/firework_show.h"

namespace gloam {

void FireworkShow::tick(const Area& page)
{
    for (Firework& firework : m_flying)
        ++firework.age;
    std::erase_if(m_flying, [](const Firework& firework) { return firework.age >= fireworkTicks(firework.launcher); });
    if (m_tick++ % 30 == 0) {
        // To the left and the right in turn, clear of the words in the middle.
        const double side = m_tick % 60 == 1 ? -1 : 1;
        Launcher burst;
        burst.at = {page.width() * (0.5 + side * m_random.between(0.3, 0.47)),
                    page.height() * m_random.between(0.07, 0.64)};
        launch(burst);
    }
}

void FireworkShow::launchPicture(Vec2 at, const std::string& text, const Area& page)
{
    Launcher picture;
    const double leeway = std::max(0.0, page.width() / 2 - 260); // so that all of it shows
    picture.at = {std::clamp(at.x, page.centre().x - leeway, page.centre().x + leeway), at.y};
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
