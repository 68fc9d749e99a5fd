#include "tests/app/game/game_rig.h"
#include "tests/support/fights.h"

namespace gloam {

using test::GameRig;

class LayoutTest : public QObject {
    Q_OBJECT

    /// Notes the text that does not fit where it is put.
    struct Proofreader : Painter {
        explicit Proofreader(const Stage& stage) : stage(stage) {}

        void zoomTo(Vec2, double) override {}
        void setOpacity(double) override {}
        void fill(const Area&, Ink) override {}
        void drawPlate(const Area&, Ink, Ink, double) override {}
        void drawPolygon(const Points&, Color, Color) override {}
        void drawPolyline(const Points&, Color, double, bool) override {}
        void drawPixels(const Area&, const Image&) override {}
        void drawPicture(const Area&, const Image&) override {}
        void drawText(const Area& box, const std::string& text, const Lettering& style, Align) override
        {
            read(box, text, host::widthOf(text, style) <= box.width() + 2);
        }
        void drawParagraph(const Area& box, const std::string& text, const Lettering& style, Align) override
        {
            read(box, text, host::heightOf(text, style, box.width()) <= box.height() + 1);
        }
        void read(const Area& box, const std::string& text, bool fits)
        {
            if (!text.empty() &&
                !(fits && box.left() > stage.bounds.left() - 1 && box.right() < stage.bounds.right() + 1))
                misfits.append(text);
        }

        Stage stage;
        Strings misfits;
    };

    static void check(const GameRig& rig, const char* name)
    {
        const auto screen = rig.game().screen();
        const Stage stage = rig.game().stage();
        Proofreader proofreader(stage);
        screen->draw(proofreader, stage);
        screen->drawButtons(proofreader);
        QVERIFY2(proofreader.misfits.isEmpty(), (name + (": " + joined(proofreader.misfits, "\n"))).c_str());

        const Box reach = stage.bounds.adjusted(-1, -1 - screen->scroll(), 1, 1 + screen->mostScroll()).box();
        const List<ScreenButton> buttons = screen->buttons();
        for (const ScreenButton& button : buttons) {
            const std::string which = name + (": " + button.text);
            const Box box = button.box.box();
            QVERIFY2(reach.contains(box.min) && reach.contains(box.max), which.c_str());
            QVERIFY2(std::min(box.size().x, box.size().y) * stage.scale >= (rig.window->width() > 320 ? 36 : 30),
                     which.c_str());
            const auto touches = [&](const ScreenButton& other) { return box.touches(other.box.box()); };
            QVERIFY2(std::ranges::count_if(buttons, touches) == 1, which.c_str());
        }
    }

    /// All of its texts are too long, and it uses each row of the HUD.
    static Pack wordyGame()
    {
        const std::string words = joined(Strings(12, "The <b>long</b> & winding night"), " ");
        test::Fight fight({{.name = "Frost " + words, .time = {"120"}, .survive = true}});
        fight.arm();
        fight.rules.bombs = fight.rules.lives = 2;
        fight.description = words;
        Pack pack = test::gameOf({fight, test::walkToTheExit()}, words);
        pack.game.author = pack.game.tagline = words;
        pack.game.ending = joined(Strings(4, words), "\n\n");
        pack.levels["1.json"].name = words;
        pack.wins["1.json"] = {{.levelHash = hashOf(pack.levels.value("1.json"))}};
        return pack;
    }

private Q_SLOTS:
    void everyScreenFits_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size :
             {QSize(1280, 720), QSize(1024, 768), QSize(390, 844), QSize(844, 390), QSize(320, 568), QSize(640, 360)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void everyScreenFits()
    {
        QFETCH(QSize, size);
        const GameRig rig(wordyGame());
        rig.window->resize(size);
        const auto visit = [&](const char* button, const char* name) {
            rig.click(button);
            check(rig, name);
        };
        visit("How to play", "help");
        visit("Change the controls", "controls");
        rig.type({Qt::Key_Escape, Qt::Key_Escape});
        visit("Settings", "settings");
        rig.click("Back");
        rig.tap("Start");
        rig.wait(30);
        check(rig, "play");
        visit("Pause", "pause");
        rig.click("Resume");
        rig.wait(260);
        check(rig, "victory");
        visit("Watch the replay", "replay");
        rig.click("Back");
        visit("Main menu", "title");
        rig.click("Levels");
        QTRY_VERIFY_WITH_TIMEOUT(rig.game().library().card("1.json"), test::patience);
        check(rig, "levels");
        rig.game().showLevel("1.json");
        check(rig, "level");
        rig.game().showTitle();
        rig.click("Continue");
        rig.hold(Qt::Key_Right, 130);
        check(rig, "total");
        visit("The ending", "ending");
        rig.game().showNotice(rig.game().file().ending);
        check(rig, "notice");
    }

    void theKeyboardScrollsThroughALongText()
    {
        const GameRig rig(wordyGame());
        rig.window->resize(640, 360);
        rig.game().playOn({.levelsPassed = 2});
        const auto screen = rig.game().screen();
        rig.type({Qt::Key_Down});
        QVERIFY(screen->scroll() > 0 && screen->scroll() < rig.game().stage().page.height());
        QVERIFY(screen->scroll() < screen->mostScroll());
    }
};

GLOAM_SUITE(LayoutTest)

} // namespace gloam

#include "layout_test.moc"
