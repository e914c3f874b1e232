package dev.spindrift.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spindrift.asset.Image;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;

class ImagesTest {
    private static final int WIDTH = 37;
    private static final int HEIGHT = 21;
    private static final Image RAMP = Image.paint(WIDTH, HEIGHT, (u, v, color) -> color.set(u, v, u * v, 1 - v));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1,8", "2,8", "3,8", "4,8", "1,16", "2,16", "3,16", "4,16"})
    void pngsOfEveryDepthAndChannelCountLoadExactly(int bands, int bits) throws IOException {
        boolean alpha = bands % 2 == 0;
        BufferedImage source = speckled(new ComponentColorModel(
                ColorSpace.getInstance(bands < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                alpha,
                false,
                alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT));
        float full = (1 << bits) - 1;
        for (boolean interlaced : new boolean[] {false, true}) {
            Image image = Images.decode("a.png", encode(source, "png", interlaced));
            assertThat(image.hasFloats()).isEqualTo(bits == 16);
            assertMatches(image, 0, (x, row, channel) -> {
                int band = channel == 3 ? bands - 1 : bands < 3 ? 0 : channel;
                return channel == 3 && !alpha ? 1 : source.getRaster().getSample(x, row, band) / full;
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"1,false", "4,false", "4,true", "8,false", "8,true"})
    void palettesLoadWithTheirTransparency(int bits, boolean alpha) throws IOException {
        int[] palette = new Random(1).ints(1 << bits).toArray();
        BufferedImage source =
                speckled(new IndexColorModel(bits, palette.length, palette, 0, alpha, -1, DataBuffer.TYPE_BYTE));
        assertMatches(Images.decode("a.png", encode(source, "png", false)), 0, colorsOf(source));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void baselineAndProgressiveJpegsLoad(boolean progressive) throws IOException {
        BufferedImage source = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            source.setRGB(i % WIDTH, i / WIDTH, (4 * (i % WIDTH)) << 16 | (6 * (i / WIDTH)) << 8 | 90);
        }
        assertMatches(Images.decode("a.jpg", encode(source, "jpeg", progressive)), 0.04f, colorsOf(source));
    }

    @ParameterizedTest
    @CsvSource({"false,false", "true,false", "false,true", "true,true"})
    void picturesStayUprightWhateverTheHostToldStb(boolean onLoad, boolean onWrite) throws IOException {
        Path file = folder.resolve("my ramp.PNG");
        STBImage.stbi_set_flip_vertically_on_load(onLoad);
        STBImageWrite.stbi_flip_vertically_on_write(onWrite);
        try {
            Images.writePng(RAMP, file);
            assertMatches(RAMP, 0, colorsOf(ImageIO.read(file.toFile())));
            assertThat(Images.read(file).pixels()).isEqualTo(RAMP.pixels());
        } finally {
            STBImage.stbi_set_flip_vertically_on_load(false);
            STBImageWrite.stbi_flip_vertically_on_write(false);
        }
    }

    @Test
    void floatsAreHeldToRangeWhenSaved() throws IOException {
        Path file = folder.resolve("a.png");
        Images.writePng(Image.ofFloats(1, 1, new float[] {7, -1, 0.2f, 1}), file);
        assertThat(ImageIO.read(file.toFile()).getRGB(0, 0)).isEqualTo(0xffff0033);
    }

    @Test
    void savingReplacesAFileAndLeavesOrdinaryPermissionsAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("a.png"), "old");
        boolean posix = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
        String permissions = posix ? "posix:permissions" : "dos:readonly";
        Object ordinary = Files.getAttribute(file, permissions);
        Images.writePng(RAMP, file);
        assertThat(Images.read(file).pixels()).isEqualTo(RAMP.pixels());
        assertThat(Files.getAttribute(file, permissions)).isEqualTo(ordinary);
        assertThat(folder.toFile().list()).containsExactly("a.png");
    }

    @Test
    void aFailedSaveLeavesNothingBehind() {
        assertThatThrownBy(() -> Images.writePng(RAMP, folder.resolve("a".repeat(300))))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("can't be written");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void wrongPathsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Images.writePng(RAMP, folder))
                .withMessageContainingAll(folder.toString(), "is a folder");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Images.writePng(RAMP, folder.resolve("gone/a.png")))
                .withMessageContaining("no folder \"" + folder.resolve("gone"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Images.read(folder.resolve("a.png")))
                .withMessageContainingAll("a.png", "no such file");
    }

    @ParameterizedTest
    @CsvSource({"png,0", "png,5", "png,40", "png,900", "jpeg,5", "jpeg,300", "jpeg,800"})
    void aFileThatIsCutShortIsRefused(String format, int length) throws IOException {
        byte[] whole =
                encode(speckled(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).getColorModel()), format, false);
        assertThat(whole).hasSizeGreaterThan(length);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Images.decode("cut", Arrays.copyOf(whole, length)))
                .withMessageContainingAll("\"cut\"", "save it again");
    }

    @ParameterizedTest
    @CsvSource({"16385,1,8,16385x1", "9000,9000,16,9000x9000", "60000,60000,8,large"})
    void aPictureOverTheLimitsIsRefusedByItsHeader(int width, int height, byte bits, String cause) throws IOException {
        byte[] file = encode(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB), "png", false);
        ByteBuffer.wrap(file).putInt(16, width).putInt(20, height).put(24, bits);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Images.decode("vast.png", file))
                .withMessageContainingAll("vast.png", "16384", cause);
    }

    /** Rows count from the top, as in the file. */
    private interface Reference {
        float get(int x, int row, int channel);
    }

    private static Reference colorsOf(BufferedImage source) {
        return (x, row, channel) ->
                ((Integer.rotateLeft(source.getRGB(x, row), 8) >>> (24 - 8 * channel)) & 255) / 255f;
    }

    private static void assertMatches(Image image, float tolerance, Reference reference) {
        assertThat(new int[] {image.width(), image.height()}).containsExactly(WIDTH, HEIGHT);
        float worst = 0;
        for (int i = 0; i < 4 * WIDTH * HEIGHT; i++) {
            int x = i / 4 % WIDTH;
            int row = i / 4 / WIDTH;
            worst = Math.max(worst, Math.abs(image.get(x, HEIGHT - 1 - row, i % 4) - reference.get(x, row, i % 4)));
        }
        assertThat(worst).isLessThanOrEqualTo(tolerance);
    }

    private static BufferedImage speckled(ColorModel model) {
        WritableRaster raster = model.createCompatibleWritableRaster(WIDTH, HEIGHT);
        int samples = WIDTH * HEIGHT * raster.getNumBands();
        int levels = 1 << raster.getSampleModel().getSampleSize(0);
        raster.setPixels(
                0, 0, WIDTH, HEIGHT, new Random(2).ints(samples, 0, levels).toArray());
        return new BufferedImage(model, raster, false, null);
    }

    private static byte[] encode(BufferedImage image, String format, boolean progressive) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
