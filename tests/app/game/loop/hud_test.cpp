#include "app/desktop/settings/language.h"
#include "app/game/host/host.h"
#include "app/game/loop/hud.h"
#include "app/game/loop/stage.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class HudTest : public QObject {
    Q_OBJECT

    struct Transcript : Painter {
        void zoomTo(Vec2, double) override {}
        void setOpacity(double) override {}
        void fill(const Area&, Ink) override {}
        void drawPlate(const Area&, Ink, Ink, double) override {}
        void drawPolygon(const Points&, Color, Color) override {}
        void drawPolyline(const Points&, Color, double, bool) override {}
        void drawPixels(const Area&, const Image&) override {}
        void drawPicture(const Area&, const Image&) override {}
        void drawText(const Area&, const std::string& text, const Lettering&, Align) override { lines.append(text); }
        void drawParagraph(const Area& box, const std::string& text, const Lettering&, Align) override
        {
            paragraph = text;
            paragraphBox = box;
        }

        /// The figure under a caption, or an empty text.
        std::string row(const std::string& caption) const
        {
            return lines.contains(caption) ? lines[lines.indexOf(caption) + 1] : "";
        }

        Strings lines;
        std::string paragraph;
        Area paragraphBox;
    };

    static Transcript hudOf(const World& world, bool isTranslated = false)
    {
        Transcript transcript;
        drawHud(transcript, Stage({1280, 720}, Framing::Hud, world.view()), world,
                {.best = "7", .isTranslated = isTranslated});
        return transcript;
    }

    /// A field of the usual size, whose boss is named "Vesper".
    static Scene fight(const List<Phase>& phases)
    {
        Scene scene({384, 448});
        scene.rules = {.goal = Goal::Boss, .laser = BeamAim::Off, .bombs = 3};
        scene.addPlayer({192, 400});
        scene.addWave({192, 100}).enemy = "Vesper";
        scene.enemies["Vesper"] = {.isBoss = true, .phases = phases};
        return scene;
    }

private Q_SLOTS:
    void onlyAGameThatIsMarkedTranslatedHasItsCardsLinesAndSignsTranslated()
    {
        const std::string known = "First light";
        const Translations portuguese(Language::Portuguese);
        Scene signpost;
        signpost.addPlayer({50, 50});
        Zone& sign = signpost.zones.append({});
        sign.points = {{0, 0}, {100, 0}, {100, 100}, {0, 100}};
        sign.text = known;
        assignMissingIds(signpost);
        Step line{.kind = StepKind::Say};
        line.text = known;
        for (const Scene& scene : {signpost, fight({{.name = known}}), fight({{.steps = {line}}})}) {
            QCOMPARE(hudOf(played(scene, 10), true).paragraph, "Primeira luz");
            QCOMPARE(hudOf(played(scene, 10)).paragraph, known);
        }
    }

    void aCardShowsItsNameTimerAndBonusAndThenHowItEnded()
    {
        const Scene scene =
            fight({{.name = "Frost", .time = {"180"}, .survive = true, .bonus = {"[1, 700, 3]"}}, {.hits = {"1"}}});
        const Transcript begun = hudOf(played(scene, 70));
        QCOMPARE(begun.row("Vesper"), "2");
        QCOMPARE(begun.paragraph, "Frost");
        QCOMPARE(begun.row("Bonus"), "700");
        QCOMPARE(begun.row("Bombs"), "3");
        QVERIFY(hudOf(played(scene, 190)).lines.contains("Captured"));
        QCOMPARE(hudOf(played(scene, 190)).paragraph, "+700");

        World bombed = played(scene, 10);
        QCOMPARE(hudOf(play(bombed, 1, Control::Bomb)).row("Bonus"), "Failed");
        QCOMPARE(hudOf(bombed).row("Bombs"), "2");
        QCOMPARE(hudOf(play(bombed, 180)).paragraph, "Failed");
    }

    void dialogueIsPlainTextBesideANarrowField()
    {
        const Step line{
            .kind = StepKind::Say, .speaker = "Moth", .text = "<b>%1</b> Who flies so late, and why, and where to?"};
        const World world = played(fight({{.steps = {line}}}), 5);
        const Transcript hud = hudOf(world);
        QVERIFY(hud.lines.contains("Moth"));
        QCOMPARE(hud.paragraph, line.text);
        QVERIFY(hud.paragraphBox.right() < Stage({1280, 720}, Framing::Hud, world.view()).picture().left());
    }

    void onlyHostileFireIsCounted()
    {
        Scene scene = walkToTheExit();
        scene.addEmitter({20, 20}, {.harmless = true});
        scene.addEmitter({20, 20}, {.laser = LaserKind::Curvy});
        scene.addEmitter({20, 20}, {});
        QCOMPARE(hudOf(played(scene, 3)).row("Bullets"), "2");
    }

    void livesShowIfThereAreAny()
    {
        Scene scene = walkToTheExit();
        QCOMPARE(hudOf(scene.start()).row("Lives"), "");
        QCOMPARE(hudOf(scene.start()).row("Best"), "7");
        scene.rules.lives = 2;
        QCOMPARE(hudOf(scene.start()).row("Lives"), "2");
    }

    void aLevelChoosesItsRows()
    {
        Scene scene = walkToTheExit();
        scene.addToken(TokenKind::Bonus, {50, 50});
        scene.rules.hud = HudRows(int(HudRows::Deaths) | int(HudRows::Bonuses) | int(HudRows::Time));
        scene.rules.ranking = Ranking::Time;
        const Transcript hud = hudOf(played(scene, 90));
        QCOMPARE(hud.lines.mid(hud.lines.indexOf("Deaths")),
                 (Strings{"Deaths", "0", "Bonuses left", "1", "Time", "0:01.50", "Best", "7"}));
        QCOMPARE(hud.row("Health"), "");
    }

    void aSignShowsWrappedWhileThePlayerIsInIt()
    {
        Scene scene = walkToTheExit();
        const std::string text = "<b>%1</b> " + std::string(120, 'w');
        scene.addZone(Box::around({100, 200}, 20)).text = text;
        const Transcript inside = hudOf(played(scene, 1));
        QCOMPARE(inside.paragraph, text);
        QVERIFY(inside.paragraphBox.width() <= 680 && inside.paragraphBox.height() > 50);
        QCOMPARE(hudOf(played(scene, 20, Control::Up)).paragraph, "");
    }

    void theCameraCutsToATeleportedPlayer()
    {
        Scene scene = emptyField();
        Zone& zone = scene.addZone(Box::around({2000, 2000}, 20));
        zone.teleport = {500, 500};
        zone.when = {"tick >= 30"};
        const GameRig rig(scene);
        rig.choose("Start");
        while (rig.playerAt() != Vec2{500, 500} && rig.world().tick() < 60)
            rig.wait(1);
        QVERIFY(distance(rig.game().stage().camera.visible().centre(), {500, 500}) < 1);
    }
};

GLOAM_SUITE(HudTest)

} // namespace gloam

#include "hud_test.moc"
