#include "editor/preview/playhead.h"
#include "tests/support/suite.h"

namespace gloam {

class PlayheadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itStaysOnTheTimeline()
    {
        Playhead playhead;
        playhead.seek(-5);
        QCOMPARE(playhead.tick(), 0);
        playhead.seek(500);
        playhead.setLength(300);
        QCOMPARE(playhead.tick(), 300);
    }

    void slowMotionAddsUpPartsOfTicks()
    {
        Playhead playhead;
        playhead.seek(0);
        playhead.setSpeed(0.25);
        for (int frame = 0; frame < 128; ++frame)
            playhead.advance(1.0 / 64);
        QCOMPARE(playhead.tick(), 30);
    }

    void playingGoesRoundTheLoop()
    {
        Playhead playhead;
        playhead.setLoop(TickRange{90, 30});
        playhead.seek(60);
        playhead.advance(0.5);
        QCOMPARE(playhead.tick(), 90);
        playhead.advance(0.5);
        QCOMPARE(playhead.tick(), 30);
    }

    void timeStandsStillWhileHeld()
    {
        Playhead playhead;
        playhead.setHeld(true);
        playhead.advance(1);
        QCOMPARE(playhead.tick(), Playhead::restingTick);
    }
};

GLOAM_SUITE(PlayheadTest)

} // namespace gloam

#include "playhead_test.moc"
