package dev.spindrift.image;

import dev.spindrift.asset.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Makes the contents of PNG files with stb_image_write. */
final class Encoder {
    private static final Image WHITE_OVER_CLEAR = Image.ofBytes(1, 2, new byte[] {0, 0, 0, 0, -1, -1, -1, -1});

    private Encoder() {}

    static byte[] png(Image image) throws IOException {
        // The host may have turned on stb's flip flag. It has no getter, so a known picture shows how it is set.
        boolean hostFlips =
                Decoder.decode("probe", png(WHITE_OVER_CLEAR, false)).get(0, 0, 0) > 0;
        return png(image, hostFlips);
    }

    private static byte[] png(Image image, boolean bottomFirst) throws IOException {
        int width = image.width();
        int height = image.height();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteBuffer pixels = MemoryUtil.memAlloc(4 * width * height);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            STBIWriteCallback.getData(data, size).get(part);
            file.writeBytes(part);
        })) {
            for (int row = 0; row < height; row++) {
                for (int i = 0; i < 4 * width; i++) {
                    float value = image.get(i / 4, bottomFirst ? row : height - 1 - row, i % 4);
                    pixels.put((byte) Math.round(255 * Math.min(1, Math.max(0, value))));
                }
            }
            STBImageWrite.stbi_write_png_to_func(sink, MemoryUtil.NULL, width, height, 4, pixels.flip(), 4 * width);
        } finally {
            MemoryUtil.memFree(pixels);
        }
        if (file.size() == 0) {
            throw new IOException("there is too little memory to encode it");
        }
        return file.toByteArray();
    }
}
