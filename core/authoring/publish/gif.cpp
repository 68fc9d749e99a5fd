#include "core/authoring/publish/gif.h"

#include "core/authoring/publish/gif_writer.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/sim/clock.h"

namespace gloam {
namespace {

Size gifSizeOf(const Level& level, const GifOptions& options)
{
    const Vec2 size = (options.showsPlayersView ? viewOf(level) : level.size) * options.scale;
    if (std::round(std::max(size.x, size.y)) > GifOptions::longestSide) {
        throw Error(
            translate("Gif", "the GIF would be %1 × %2 pixels, and the limit is %3 a side; choose a smaller scale")
                .arg(std::llround(size.x), std::llround(size.y), GifOptions::longestSide));
    }
    return {std::max(int(std::lround(size.x)), 1), std::max(int(std::lround(size.y)), 1)};
}

/// Draws a run at rising moments, which need not be whole ticks.
class Filming {
public:
    Filming(Playback& playback, const GifOptions& options, const Budget& budget)
        : m_playback(playback),
          m_options(options),
          m_size(gifSizeOf(m_playback.world().level(), options)),
          m_budget(budget)
    {
    }

    Size size() const { return m_size; }

    const Image& frameAt(double tick)
    {
        const World& world = m_playback.world();
        while (world.clock() < tick)
            m_playback.step(m_budget);
        if (m_budget.isSpent())
            throw BudgetSpent();
        const double fraction = 1 - (world.clock() - tick);
        Camera camera{m_size, {}, m_options.scale};
        if (const Player* player = world.player(); m_options.showsPlayersView)
            camera.origin =
                player ? viewAround(world.level(), lerp(player->previous, player->at, fraction)).min : world.view().min;
        return m_renderer.draw(
            world, camera,
            {.shading = m_options.shading, .fraction = fraction, .showsFog = m_options.showsPlayersView});
    }

private:
    Playback& m_playback;
    GifOptions m_options;
    Size m_size;
    const Budget& m_budget;
    Renderer m_renderer;
};

/// From pixels of frames all through the stretch, so that a colour that comes late has its place.
GifPalette paletteOf(Playback playback, const GifOptions& options, const Budget& budget)
{
    constexpr int frames = 16;
    constexpr int pixelsOfFrame = 40'000;
    Filming filming(playback, options, budget);
    Random random(1);
    std::vector<Pixel> samples;
    for (int k = 0; k < frames; ++k) {
        const Image& frame = filming.frameAt(std::lerp(options.firstTick, options.lastTick, k / (frames - 1.0)));
        for (int count = 0; count < pixelsOfFrame; ++count) {
            const int x = random.below(frame.width());
            samples.push_back(frame.at(x, random.below(frame.height())));
        }
    }
    return GifPalette(samples);
}

} // namespace

std::string gifOf(Playback& playback, const GifOptions& options, Progress& progress)
{
    const Budget budget(progress);
    Filming filming(playback, options, budget);
    filming.frameAt(options.firstTick);
    GifWriter gif(filming.size(), paletteOf(playback, options, budget));

    const int delay = options.isSmooth ? 2 : 4; // hundredths of a second
    const double ticksPerFrame = delay * ticksPerSecond / 100.0;
    const auto frames = std::max(std::llround((options.lastTick - options.firstTick + 1) / ticksPerFrame), 1LL);
    for (long long frame = 0; frame < frames; ++frame) {
        gif.add(filming.frameAt(options.firstTick + double(frame * delay * ticksPerSecond) / 100), delay);
        progress.report(double(frame + 1) / double(frames));
    }
    return gif.finish();
}

} // namespace gloam
