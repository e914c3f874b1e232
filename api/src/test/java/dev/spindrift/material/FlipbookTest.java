package dev.spindrift.material;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spindrift.graph.Evaluator;
import dev.spindrift.value.Particle;
import dev.spindrift.value.Scalar;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FlipbookTest {
    private static final Flipbook BOOK = Flipbook.grid(8, 2);

    @Test
    void aGridIsReadFromTheTopLeft() {
        assertThat(BOOK.regions()).hasSize(16);
        assertThat(BOOK.regions().get(0).packed()).isEqualTo(new Flipbook.Rectangle(0, 0.5f, 0.125f, 0.5f));
        assertThat(BOOK.regions().get(11).packed()).isEqualTo(new Flipbook.Rectangle(0.375f, 0, 0.125f, 0.5f));
    }

    @Test
    void atlasPixelsCountFromTheTop() {
        assertThat(Flipbook.Rectangle.pixels(32, 8, 64, 16, 128, 64))
                .isEqualTo(new Flipbook.Rectangle(0.25f, 0.625f, 0.5f, 0.25f));
    }

    @Test
    void anAnimationOverLifeEndsOnItsLastFrame() {
        assertThat(frameAt(BOOK.overLife(), 0.5)).isEqualTo(8);
        assertThat(frameAt(BOOK.overLife().blended(), 1)).isEqualTo(15);
        assertThat(frameAt(BOOK.byAge(10), 0.25)).isEqualTo(2.5);
    }

    @Test
    void aRandomFrameIsAnyWholeOne() {
        Scalar frame = BOOK.atRandom().frame();
        Evaluator evaluator = new Evaluator(frame).inFloats();
        assertThat(Stream.generate(() -> evaluator.run().get(frame))
                        .limit(500)
                        .distinct()
                        .sorted())
                .isEqualTo(IntStream.range(0, 16).asDoubleStream().boxed().toList());
    }

    private static double frameAt(Flipbook.Animation animation, double age) {
        return new Evaluator(animation.frame()).set(Particle.age(), age).run().get(animation.frame());
    }
}
