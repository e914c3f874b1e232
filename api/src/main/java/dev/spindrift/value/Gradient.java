package dev.spindrift.value;

import dev.spindrift.check.Checks;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A colour that changes as an input runs from 0 to 1. Colours mix in sRGB, as they do in a paint program. */
public final class Gradient {
    private final List<Curve> channels;

    private Gradient(Stop[] stops) {
        channels = IntStream.range(0, 4)
                .mapToObj(channel -> stops.length == 2 && stops[0].time() == 0 && stops[1].time() == 1
                        ? Curve.linear(value(stops, 0, channel), value(stops, 1, channel))
                        : Curve.keyed(keys(stops, channel)))
                .toList();
    }

    /**
     * A colour that a gradient passes through.
     *
     * @param time from 0 to 1
     * @param color the colour there
     */
    public record Stop(float time, Color color) {}

    /** A colour at a time from 0 to 1. */
    public static Stop stop(float time, Color color) {
        return new Stop(time, color);
    }

    /** Through evenly spaced colours. */
    public static Gradient of(Color... colors) {
        return of(IntStream.range(0, colors.length)
                .mapToObj(i -> stop(i / Math.max(1f, colors.length - 1), colors[i]))
                .toArray(Stop[]::new));
    }

    /** Through colours at their own times, which must be in order. */
    public static Gradient of(Stop... stops) {
        Checks.require(stops.length > 0, "a gradient needs at least 1 colour");
        for (int i = 0; i < stops.length; i++) {
            float time = stops[i].time();
            Checks.require(
                    time >= 0 && time <= 1 && (i == 0 || time > stops[i - 1].time()),
                    "gradient stop %d: time must be from 0 to 1 and later than that of the stop before it, got %s",
                    i,
                    time);
        }
        return new Gradient(stops);
    }

    /** Keys whose slopes point at their neighbours, which makes straight lines. */
    private static Curve.Key[] keys(Stop[] stops, int channel) {
        Curve.Key[] keys = new Curve.Key[stops.length];
        for (int i = 0; i < stops.length; i++) {
            keys[i] = Curve.key(
                    stops[i].time(), value(stops, i, channel), slope(stops, i - 1, channel), slope(stops, i, channel));
        }
        return keys;
    }

    private static float slope(Stop[] stops, int from, int channel) {
        return from < 0 || from + 1 == stops.length
                ? 0
                : (value(stops, from + 1, channel) - value(stops, from, channel))
                        / (stops[from + 1].time() - stops[from].time());
    }

    private static float value(Stop[] stops, int index, int channel) {
        Color color = Arrays.stream(stops)
                .filter(stop -> channel == 3 || !stop.color().equals(Color.CLEAR))
                .min(Comparator.comparingDouble(stop -> Math.abs(stop.time() - stops[index].time())))
                .orElse(stops[index])
                .color();
        return color.get(channel).node().range().low();
    }

    /** The colour at an expression from 0 to 1. */
    public Vec4 at(Scalar time) {
        return Vec4.of(channels.stream().map(curve -> curve.at(time).node()).toList());
    }
}
