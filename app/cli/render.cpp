#include "app/cli/commands.h"
#include "app/cli/playback_options.h"
#include "core/authoring/exchange/export.h"
#include "core/authoring/publish/gif.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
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
            {"frames", "A:B",
             tr("Draws each tick from A to B, into one looping GIF or into files numbered like OUT-0060.png.")},
            {"scale", "S", tr("Pixels of the image to one of the level. The default is 1.")},
            {"only", "light", tr("Draws the bare light map: the ambient plus the lights.")},
            {"follow", {}, tr("Makes a GIF show what the player sees, in place of the whole arena.")},
            {"fps", "N", tr("Frames a second of a GIF: 25, or 50 (the default).")}};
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

    static void saveImages(Playback& playback, const GifOptions& options, const std::string& out, bool areNumbered)
    {
        const Camera camera = arenaCamera(playback.world().level().size, options.scale);
        Renderer renderer;
        for (int tick = options.firstTick; tick <= options.lastTick; ++tick) {
            while (playback.world().clock() < tick)
                playback.step();
            saveImage(renderer.draw(playback.world(), camera, {.shading = options.shading}),
                      areNumbered ? numbered(out, tick, options.lastTick) : out);
        }
    }

    static ExitStatus run(const Invocation& invocation)
    {
        const Ticks ticks = ticksToDraw(invocation);
        const GifOptions options{.firstTick = ticks.first,
                                 .lastTick = ticks.last,
                                 .scale = invocation.number("scale", 1e-4, 1e3).value_or(1),
                                 .showsPlayersView = invocation.has("follow"),
                                 .isSmooth = invocation.choice("fps", {"50", "25"}).value_or(0) == 0,
                                 .shading = invocation.choice("only", {"light"}) ? Shading::LightMap : Shading::Lit};
        const std::string path = invocation.operands()[0];
        const std::string out = invocation.operands()[1];
        const bool isGif = lowercased(out).ends_with(".gif");
        for (const std::string option : {"follow", "fps"}) {
            if (invocation.has(option) && !isGif)
                throw Error(tr("is only for a GIF"), "--" + option);
        }

        Playback playback = playbackOf(invocation, path);
        Progress progress;
        namingFile(path, [&] {
            if (isGif)
                saveFile(out, gifOf(playback, options, progress));
            else
                saveImages(playback, options, out, invocation.has("frames"));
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
