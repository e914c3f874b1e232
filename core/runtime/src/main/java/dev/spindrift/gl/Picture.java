package dev.spindrift.gl;

import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RG16;
import static org.lwjgl.opengl.GL33C.GL_RG16F;
import static org.lwjgl.opengl.GL33C.GL_RG32F;
import static org.lwjgl.opengl.GL33C.GL_RGB16F;
import static org.lwjgl.opengl.GL33C.GL_RGB32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_SRGB;
import static org.lwjgl.opengl.GL33C.GL_SRGB8;
import static org.lwjgl.opengl.GL33C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL33C.GL_SRGB_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_INTERNAL_FORMAT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glGetTexLevelParameteri;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glTexImage2D;

import dev.spindrift.asset.Image;
import dev.spindrift.asset.Texture;
import dev.spindrift.check.Checks;
import dev.spindrift.image.Images;
import java.nio.ByteBuffer;
import java.util.Set;
import org.lwjgl.system.MemoryUtil;

/** A texture's pixels on the GPU: uploaded by us, or borrowed from the host. */
public final class Picture implements Resource {
    private static final Set<Integer> WIDE_FORMATS =
            Set.of(GL_RGBA16F, GL_RGB16F, GL_RG16F, GL_RGBA32F, GL_RGB32F, GL_RG32F, GL_RGBA16, GL_RG16);

    private final int name;
    private final boolean owned;
    private final boolean bytes;
    private final boolean decoded;
    private final boolean mipmapped;

    public Picture(Texture.Pixels pixels, boolean srgb, Context context, TextureUnits units) {
        owned = !(pixels instanceof Texture.Host);
        if (pixels instanceof Texture.Host host) {
            name = host.glName();
            Checks.require(
                    glIsTexture(name),
                    "there is no texture with the GL name %d in this context; create it first",
                    name);
            units.bind(0, GL_TEXTURE_2D, name, 0);
        } else {
            Image image = pixels instanceof Texture.Encoded file
                    ? Images.decode(file.name(), file.bytes().get())
                    : ((Texture.Generated) pixels).image().get();
            Checks.require(
                    Math.max(image.width(), image.height()) <= context.maxTextureSize,
                    "a texture may be %d pixels each way on this GPU, got %dx%d",
                    context.maxTextureSize,
                    image.width(),
                    image.height());
            name = glGenTextures();
            units.bind(0, GL_TEXTURE_2D, name, 0);
            upload(image, srgb);
        }
        int format = glGetTexLevelParameteri(GL_TEXTURE_2D, 0, GL_TEXTURE_INTERNAL_FORMAT);
        bytes = !WIDE_FORMATS.contains(format);
        decoded = format == GL_SRGB8_ALPHA8 || format == GL_SRGB8 || format == GL_SRGB_ALPHA || format == GL_SRGB;
        mipmapped = glGetTexLevelParameteri(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH) > 0;
    }

    private static void upload(Image image, boolean srgb) {
        ByteBuffer pixels = MemoryUtil.memAlloc(image.pixels().remaining());
        try {
            int format = image.hasFloats() ? GL_RGBA32F : srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
            int type = image.hasFloats() ? GL_FLOAT : GL_UNSIGNED_BYTE;
            glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    format,
                    image.width(),
                    image.height(),
                    0,
                    GL_RGBA,
                    type,
                    pixels.put(image.pixels()).flip());
            glGenerateMipmap(GL_TEXTURE_2D);
        } finally {
            MemoryUtil.memFree(pixels);
        }
    }

    /** Whether its channels are 8 bits. */
    public boolean hasBytes() {
        return bytes;
    }

    /** Whether sampling it decodes sRGB. */
    public boolean isDecoded() {
        return decoded;
    }

    public boolean isMipmapped() {
        return mipmapped;
    }

    public void bind(TextureUnits units, int unit, Sampler sampler) {
        units.bind(unit, GL_TEXTURE_2D, name, sampler.name);
    }

    @Override
    public void close() {
        if (owned) {
            glDeleteTextures(name);
        }
    }
}
