package dev.spindrift.image;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_is_16_bit_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_16_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import dev.spindrift.asset.Image;
import dev.spindrift.check.Checks;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** One file on its way through stb_image. */
final class Decoder {
    static final int MAX_BYTES = 1 << 30;

    private static final short JPEG_START = (short) 0xffd8;
    private static final short JPEG_END = (short) 0xffd9;
    private static final int JPEG_APPLICATION = 0xffe0;

    /** A PGM file of one black pixel above one white. */
    private static final byte[] BLACK_OVER_WHITE = "P5 1 2 255 \0\377".getBytes(StandardCharsets.ISO_8859_1);

    private final String name;
    private final ByteBuffer file;
    private final int[] width = {0};
    private final int[] height = {0};
    private final int[] channels = {0};

    private Decoder(String name, ByteBuffer file) {
        this.name = name;
        this.file = file;
    }

    static Image decode(String name, byte[] contents) {
        Checks.require(contents.length > 0, "image \"%s\" is empty; save it again as PNG or JPEG", name);
        Checks.require(!isCutJpeg(contents), "image \"%s\" is cut short; copy or save it again", name);
        ByteBuffer file = MemoryUtil.memAlloc(contents.length);
        try {
            return new Decoder(name, file.put(0, contents)).image();
        } catch (LinkageError e) {
            throw new IllegalStateException(
                    "image \"" + name
                            + "\" can't be decoded, as stb did not load; add org.lwjgl:lwjgl-stb and its natives,"
                            + " at the game's version of LWJGL",
                    e);
        } finally {
            MemoryUtil.memFree(file);
        }
    }

    /** Where a JPEG stops early, stb reports success and makes up the rest of the picture. */
    private static boolean isCutJpeg(byte[] contents) {
        ByteBuffer file = ByteBuffer.wrap(contents);
        if (contents.length < 2 || file.getShort(0) != JPEG_START) {
            return false;
        }
        int at = 2;
        // Application segments are skipped by their length, as they may hold a whole thumbnail.
        while (at + 4 <= contents.length && (file.getShort(at) & 0xfff0) == JPEG_APPLICATION) {
            at += 2 + file.getChar(at + 2);
        }
        return IntStream.range(at, contents.length - 1).noneMatch(i -> file.getShort(i) == JPEG_END);
    }

    private Image image() {
        boolean deep = stbi_is_16_bit_from_memory(file);
        // A header that stb refuses here stops the load just as early, and only the load tells why.
        if (stbi_info_from_memory(file, width, height, channels)) {
            long bytes = 4L * width[0] * height[0] * (deep ? Float.BYTES : 1);
            Checks.require(
                    Math.max(width[0], height[0]) <= Image.MAX_SIZE && bytes <= MAX_BYTES,
                    "image \"%s\" must be at most %d pixels each way and 1 GiB decoded, got %dx%d; scale it down",
                    name,
                    Image.MAX_SIZE,
                    width[0],
                    height[0]);
            Checks.fitsHeap("image \"" + name + "\", of " + width[0] + "x" + height[0] + " pixels,", bytes);
        }
        return deep ? floats(hostFlips()) : bytes(hostFlips());
    }

    private Image bytes(boolean bottomFirst) {
        ByteBuffer pixels = loaded(stbi_load_from_memory(file, width, height, channels, 4));
        try {
            int stride = 4 * width[0];
            byte[] rgba = new byte[stride * height[0]];
            for (int y = 0; y < height[0]; y++) {
                pixels.get(rowStart(y, bottomFirst), rgba, y * stride, stride);
            }
            return Image.ofBytes(width[0], height[0], rgba);
        } finally {
            stbi_image_free(pixels);
        }
    }

    private Image floats(boolean bottomFirst) {
        ShortBuffer pixels = loaded(stbi_load_16_from_memory(file, width, height, channels, 4));
        try {
            int stride = 4 * width[0];
            float[] rgba = new float[stride * height[0]];
            for (int i = 0; i < rgba.length; i++) {
                rgba[i] = Short.toUnsignedInt(pixels.get(rowStart(i / stride, bottomFirst) + i % stride)) / 65535f;
            }
            return Image.ofFloats(width[0], height[0], rgba);
        } finally {
            stbi_image_free(pixels);
        }
    }

    private int rowStart(int y, boolean bottomFirst) {
        return 4 * width[0] * (bottomFirst ? y : height[0] - 1 - y);
    }

    private <B extends Buffer> B loaded(@Nullable B pixels) {
        if (pixels == null) {
            throw new IllegalArgumentException("image \"" + name + "\" can't be decoded (" + stbi_failure_reason()
                    + "); save it again as PNG or JPEG, at most " + Image.MAX_SIZE + " pixels each way");
        }
        return pixels;
    }

    /** Most GL games turn on stb's flip flag. It has no getter, so a known picture shows how it is set. */
    private static boolean hostFlips() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return new Decoder("probe", stack.bytes(BLACK_OVER_WHITE))
                            .bytes(true)
                            .get(0, 0, 0)
                    > 0;
        }
    }
}
