#include "app/cli/commands.h"
#include "app/cli/playback_options.h"
#include "core/authoring/exchange/export.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/naming_file.h"
#include "core/render/renderer.h"

#include <QFileInfo>

namespace gloam {
namespace {

class RenderCommand {
    GLOAM_TRANSLATION_CONTEXT(RenderCommand)

public:
    static Command describe()
    {
        const List<Option> options{
            {"tick", "N", tr("Draws the level after N ticks. The default is 0.")},
            {"frames", "A:B", tr("Draws each tick from A to B, into files numbered like OUT-0060.png.")},
            {"scale", "S", tr("Pixels of the image to one of the level. The default is 1.")},
            {"only", "light", tr("Draws the bare light map: the ambient plus the lights.")}};
        return {"render",
                {"LEVEL", "OUT"},
                tr("Draws the whole arena into an image file."),
                options + playbackOptions(),
                run};
    }

private:
    struct Ticks {
        int first = 0;
        int last = 0;
    };

    static Ticks ticksToDraw(const Invocation& invocation)
    {
        const std::optional<int> tick = invocation.integer("tick", 0, limits::ticks);
        const std::optional<std::string> frames = invocation.text("frames");
        if (!frames)
            return {tick.value_or(0), tick.value_or(0)};
        if (tick)
            throw Error(tr("give either --tick or --frames, not both"));
        bool hasFirst = false;
        bool hasLast = false;
        const Ticks ticks{toQt(*frames).section(':', 0, 0).toInt(&hasFirst),
                          toQt(*frames).section(':', 1).toInt(&hasLast)};
        if (!hasFirst || !hasLast || ticks.first < 0 || ticks.first > ticks.last || ticks.last > limits::ticks)
            throw Error(tr("must be a first and a last tick, such as 0:120, not \"%1\"").arg(*frames), "--frames");
        return ticks;
    }

    /// All of a sequence's numbers have the same width, so that the names sort.
    static std::string numbered(std::string path, int tick, int last)
    {
        const std::size_t width = std::max<std::size_t>(4, std::to_string(last).size());
        const std::string digits = std::to_string(tick);
        const std::string suffix = fromQt(QFileInfo(toQt(path)).suffix());
        const std::size_t dot = path.size() - (suffix.empty() ? 0 : suffix.size() + 1);
        return path.insert(dot, '-' + std::string(width - digits.size(), '0') + digits);
    }

    static ExitStatus run(const Invocation& invocation)
    {
        const Ticks ticks = ticksToDraw(invocation);
        const double scale = invocation.number("scale", 1e-4, 1e3).value_or(1);
        const RenderOptions options{.shading = invocation.choice("only", {"light"}) ? Shading::LightMap : Shading::Lit};
        const std::string path = invocation.operands()[0];
        const std::string out = invocation.operands()[1];

        Playback playback = playbackOf(invocation, path);
        namingFile(path, [&] {
            const Camera camera = arenaCamera(playback.world().level().size, scale);
            Renderer renderer;
            for (int tick = ticks.first; tick <= ticks.last; ++tick) {
                while (playback.world().clock() < tick)
                    playback.step();
                saveImage(renderer.draw(playback.world(), camera, options),
                          invocation.has("frames") ? numbered(out, tick, ticks.last) : out);
            }
        });
        invocation.warn(playback.world().warnings(), path);
        return ExitStatus::Fine;
    }
};

} // namespace

Command renderCommand()
{
    return RenderCommand::describe();
}

} // namespace gloam
