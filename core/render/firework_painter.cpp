#include "core/render/firework_painter.h"

#include "core/base/angles.h"
#include "core/base/host.h"
#include "core/base/random.h"
#include "core/render/actors.h"
#include "core/render/art/colors.h"
#include "core/render/sparks.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

constexpr int burstSparks = 20;
constexpr double burstGrowth = 2;
constexpr double burstFade = 0.02;
constexpr int firstBurstTicks = 50;
constexpr int laterBurstTicks = 40;

constexpr int pictureTicks = 200;
constexpr int pictureStep = 6;
constexpr int largestPictureSide = 1536;
constexpr int textHeight = 120;

constexpr std::ptrdiff_t sparksPerFrame = 200'000;
constexpr std::size_t fireworksPerFrame = 10'000;

/// The first burst has the launcher's colour, if it has one. Later ones stray from it.
Pixel fireworkColor(const Launcher& launcher, std::uint64_t seed, int generation)
{
    const double chance = Random(seed, 1).unit();
    if (launcher.color && generation == 0)
        return launcher.color->pixel();
    const double hue = launcher.color ? launcher.color->hsv().hue + 100 * (chance - 0.5) : 360 * chance;
    return Color::of(Hsv{int(wrapDegrees(hue)), 175, 255}).pixel();
}

Image imageOf(const Launcher& launcher)
{
    constexpr int longestText = 200;
    if (!launcher.image.isNull())
        return launcher.image.pixels();
    return host::imageOfText(shortened(joined(wordsOf(launcher.text), " "), longestText), textHeight, pictureStep);
}

/// When each cause of the launcher came about, in order.
List<int> causesOf(const Launcher& launcher, const World& world)
{
    if (launcher.cause == LaunchCause::BossDeath)
        return world.bossDeaths();
    if (launcher.cause == LaunchCause::Victory)
        return world.outcome() == Outcome::Won ? List<int>{world.tick()} : List<int>();
    return {0};
}

} // namespace

int fireworkTicks(const Launcher& launcher)
{
    if (launcher.kind == FireworkKind::Picture)
        return pictureTicks;
    return firstBurstTicks + laterBurstTicks * (launcher.generations - 1);
}

std::vector<Firework> fireworksOf(const World& world, const RenderOptions& options)
{
    const double now = timeShown(world, options);
    std::vector<Firework> fireworks;
    for (const Launcher& launcher : world.level().launchers) {
        if (!isShown(launcher, world, options))
            continue;
        const List<int> causes = causesOf(launcher, world);
        const double every = launcher.every > 0 ? launcher.every : Box::far;
        for (std::ptrdiff_t index = causes.size() - 1; index >= 0; --index) {
            // A launcher that repeats begins anew with each cause.
            const double first = double(causes[index]) + launcher.start;
            const double until =
                index + 1 < causes.size() ? std::min(now, causes[index + 1] - 1.0 + launcher.start) : now;
            if (until < first)
                continue;
            for (double launch = until - std::fmod(until - first, every);
                 launch > first - 0.5 && now - launch < fireworkTicks(launcher) && fireworks.size() < fireworksPerFrame;
                 launch -= every) {
                const std::uint64_t seed =
                    Random(world.options().seed ^ scramble(launcher.id), std::llround(launch)).bits();
                fireworks.push_back({launcher, seed, now - launch});
            }
        }
    }
    return fireworks;
}

void FireworkPainter::addBurst(StrokeLayer& layer, const Launcher& launcher, const Burst& burst)
{
    const bool isFirst = burst.generation == 0;
    const double startRadius = isFirst ? 10 : 1;
    const int ticks = isFirst ? firstBurstTicks : laterBurstTicks;
    const Spark spark{fireworkColor(launcher, burst.seed, burst.generation), 2.0 / (1 << burst.generation),
                      burstFade * (ticks - burst.age)};
    Random seeds(burst.seed);
    for (int index = 0; index < burstSparks && m_sparksLeft > 0; ++index) {
        const Vec2 way = heading(360.0 * index / burstSparks);
        const auto placeAt = [&](double age) {
            const double radius = startRadius + burstGrowth * age;
            const double sunk = (startRadius + radius) / 2 * age / 50; // the sum of radius / 50 over the ticks so far
            return burst.at + way * radius + Vec2{0, sunk};
        };
        if (burst.age >= ticks) {
            addBurst(layer, launcher, {placeAt(ticks), seeds.bits(), burst.generation + 1, burst.age - ticks});
        } else {
            addSpark(layer, spark, burst.age, placeAt);
            --m_sparksLeft;
        }
    }
}

FireworkPainter::Dots FireworkPainter::dotsOf(const Launcher& launcher)
{
    const Image image = imageOf(launcher);
    Vec2 size{double(image.width()), double(image.height())};
    if (const double side = std::max(size.x, size.y); side > largestPictureSide && !launcher.image.isNull()) {
        const auto shrunk = [side](double pixels) {
            return std::max(std::floor(pixels * largestPictureSide / side), 1.0);
        };
        size = {shrunk(size.x), shrunk(size.y)};
    }

    constexpr int darkest = 24; // anything darker counts as black, as in a compressed photograph
    Dots dots;
    for (int y = 0; y < size.y; y += pictureStep) {
        for (int x = 0; x < size.x; x += pictureStep) {
            const Vec2 at{x + 0.5, y + 0.5};
            const Pixel pixel = image.at(int(at.x * image.width() / size.x), int(at.y * image.height() / size.y));
            const auto [red, green, blue] = Color::of(pixel);
            if (std::max({red, green, blue}) >= darkest)
                dots.append({at - size / 2, pixel});
        }
    }
    return dots;
}

void FireworkPainter::addPicture(StrokeLayer& layer, const Firework& firework, Vec2 at)
{
    const auto spreadAt = [](double age) { return 1 - std::pow(0.95, age); };
    const double ticks = std::min(firework.age, trailTicks);
    const double head = spreadAt(firework.age);
    const double tail = spreadAt(firework.age - ticks);
    const Pixel ink = fireworkColor(firework.launcher, firework.seed, 0);
    const bool isText = firework.launcher.image.isNull();
    const Dots& dots =
        m_dots.get({firework.launcher.image, firework.launcher.text}, [&] { return dotsOf(firework.launcher); });
    for (const Dot& dot : dots) {
        const Spark spark{isText ? faded(ink, alphaOf(dot.color) / 255.0) : dot.color, 2,
                          1 - firework.age / pictureTicks};
        addSpark(layer, spark, at + dot.offset * head, at + dot.offset * tail, ticks);
    }
    m_sparksLeft -= dots.size();
}

void FireworkPainter::add(StrokeLayer& layer, std::span<const Firework> fireworks)
{
    constexpr double burstReach = 220; // for each generation
    m_sparksLeft = sparksPerFrame;
    m_dots.beginFrame();
    for (const Firework& firework : fireworks) {
        const Launcher& launcher = firework.launcher;
        if (firework.age < 0 || firework.age >= fireworkTicks(launcher) || m_sparksLeft <= 0)
            continue;
        Random random(firework.seed, 2);
        const Vec2 way = heading(random.between(0, 360));
        const Vec2 at = launcher.at + way * (launcher.scatter * std::sqrt(random.unit()));
        if (launcher.kind == FireworkKind::Picture)
            addPicture(layer, firework, at);
        else if (Box::around(at, burstReach * launcher.generations).touches(layer.camera().visible()))
            addBurst(layer, launcher, {at, firework.seed, 0, firework.age});
    }
}

} // namespace gloam
