package dev.spindrift.grass;

import dev.spindrift.play.EffectHandle;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PushTest {
    private static final double FLATTEST = 1.35;

    @AutoClose
    private final Plot plot = new Plot();

    private final EffectHandle blade =
            plot.play(Plot.marker(1), 0, 0).set(Grass.MAGNITUDE, 0).set(Grass.RECOVERY, 2);

    @Test
    void aBladeBendsAwayFromABallAndKeepsItsLength() {
        blade.add(Grass.PUSHERS, new Vector4f(-0.3f, 0, 0.4f, 1));
        assertBent(1, 0.6, -0.8);
    }

    @Test
    void thePushFadesToTheBallsEdge() {
        blade.set(Grass.PUSHERS, 0, new Vector4f(0.75f, 0, 0, 1));
        assertBent(0.5, -1, 0);
        blade.set(Grass.PUSHERS, 0, new Vector4f(1.01f, 0, 0, 1));
        assertBent(0, 0, 0);
    }

    @Test
    void aBallPushesAnyPartOfTheBladeButNotFromOverhead() {
        blade.set(Grass.PUSHERS, 0, new Vector4f(0.2f, 0.9f, 0, 0.5f));
        assertBent(1, -1, 0);
        blade.set(Grass.PUSHERS, 0, new Vector4f(0.2f, 1.6f, 0, 0.5f));
        assertBent(0, 0, 0);
    }

    @Test
    void severalBallsAddUpButNeverPushPastFlat() {
        blade.set(Grass.PUSHERS, List.of(new Vector4f(-0.1f, 0, 0, 1), new Vector4f(0, 0, -0.1f, 1)));
        assertBent(1, Math.sqrt(0.5), Math.sqrt(0.5));
    }

    @Test
    void aBallAtTheRootOrWithNoRadiusLosesNoBlade() {
        blade.set(Grass.PUSHERS, List.of(new Vector4f(0, 0, 0, 1), new Vector4f(0, 0, 0, 0)));
        assertBent(0, 0, 0);
    }

    @Test
    void aBladeSpringsBackThroughASmallSwing() {
        blade.add(Grass.PUSHERS, new Vector4f(-0.1f, 0, 0, 1));
        for (double seconds = 0.5; seconds <= 2.5; seconds += 0.5) {
            plot.pass(0.5);
            assertBent(spring(seconds), 1, 0);
        }
    }

    @Test
    void aBallThatIsSetEachFrameHoldsTheBladeDown() {
        for (int frame = 0; frame < 200; frame++) {
            blade.set(Grass.PUSHERS, 0, new Vector4f(-0.1f, 0, 0, 1));
            plot.pass(1 / 64.0);
        }
        assertBent(spring(1 / 64.0), 1, 0);
    }

    @Test
    void aBlastFlattensTheBladeOnlyOnceItsRingArrives() {
        blade.set(Grass.BLAST_SPEED, 4).add(Grass.BLASTS, new Vector4f(0, 0, -3, 8));
        plot.pass(0.7);
        assertBent(0, 0, 0);
        plot.pass(0.3);
        assertBent(spring(0.25), 0, 1);
        plot.pass(2);
        assertBent(0, 0, 0);
    }

    @Test
    void aBlastStopsAtItsLastRadius() {
        blade.set(Grass.BLAST_SPEED, 4).add(Grass.BLASTS, new Vector4f(0, 0, -3, 2.9f));
        plot.pass(1);
        assertBent(0, 0, 0);
    }

    private static double spring(double seconds) {
        double t = Math.min(1, seconds / 2);
        return (1 - t * t * (3 - 2 * t)) * Math.cos(Math.PI * t);
    }

    private void assertBent(double force, double x, double z) {
        double out = Math.sin(FLATTEST * force);
        plot.above((float) (out * x), (float) (out * z), 2);
        plot.assertMarkerAt(out * x, Math.cos(FLATTEST * force), out * z);
    }
}
