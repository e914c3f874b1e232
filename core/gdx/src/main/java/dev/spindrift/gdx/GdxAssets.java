package dev.spindrift.gdx;

import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.spindrift.asset.Texture;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Flipbook;
import dev.spindrift.material.Flipbook.Rectangle;
import dev.spindrift.material.Flipbook.Turn;
import dev.spindrift.material.MaterialBuilder;
import dev.spindrift.material.Materials;
import java.util.ArrayList;
import java.util.List;

/** Lends libGDX's textures to materials. They stay the game's: keep them until their effects are no longer played. */
public final class GdxAssets {
    private GdxAssets() {}

    /**
     * A loaded picture, upright, with its filter and its horizontal wrap. Add {@code flipped()} for a FrameBuffer's.
     */
    public static Texture texture(com.badlogic.gdx.graphics.Texture texture) {
        Texture.Wrap wrap =
                switch (texture.getUWrap()) {
                    case ClampToEdge -> Texture.Wrap.CLAMP;
                    case Repeat -> Texture.Wrap.REPEAT;
                    case MirroredRepeat -> Texture.Wrap.MIRROR;
                };
        return Texture.host(texture.getTextureObjectHandle())
                .flipped()
                .wrap(wrap)
                .filter(filter(texture));
    }

    private static Texture.Filter filter(GLTexture texture) {
        if (texture.getMagFilter() == TextureFilter.Nearest) {
            return Texture.Filter.NEAREST;
        }
        return texture.getMinFilter().isMipMap() ? Texture.Filter.MIPMAPS : Texture.Filter.LINEAR;
    }

    /** Starts a material that shows one region, which may be trimmed or rotated. */
    public static MaterialBuilder sprite(Blend blend, TextureRegion region) {
        return Materials.sprite(blend, texture(region.getTexture()))
                .animate(Materials.SPRITE, flipbook(List.of(region)).overLife());
    }

    /**
     * Regions of one texture as frames, with their trimming and rotation undone. So is flipping, as particles are
     * upright under a y-down camera too.
     */
    public static Flipbook flipbook(Iterable<? extends TextureRegion> regions) {
        List<Flipbook.Region> frames = new ArrayList<>();
        GLTexture page = null;
        for (TextureRegion region : regions) {
            page = page == null ? region.getTexture() : page;
            if (!page.equals(region.getTexture())) {
                throw new IllegalArgumentException("a flipbook's frames must be in one texture, but frame "
                        + frames.size() + " is in another; pack them on one page");
            }
            frames.add(frame(region instanceof AtlasRegion packed ? new AtlasRegion(packed) : new AtlasRegion(region)));
        }
        return new Flipbook(frames);
    }

    private static Flipbook.Region frame(AtlasRegion copy) {
        if (copy.degrees != 0 && copy.degrees != 90) {
            throw new IllegalArgumentException("region \"" + copy.name + "\" must be rotated by 0 or 90 degrees, got "
                    + copy.degrees + "; pack it as a rectangle");
        }
        copy.flip(copy.isFlipX(), copy.isFlipY());
        float width = copy.originalWidth;
        float height = copy.originalHeight;
        return new Flipbook.Region(
                new Rectangle(copy.getU(), 1 - copy.getV2(), copy.getU2() - copy.getU(), copy.getV2() - copy.getV()),
                new Rectangle(
                        copy.offsetX / width,
                        copy.offsetY / height,
                        copy.getRotatedPackedWidth() / width,
                        copy.getRotatedPackedHeight() / height),
                copy.rotate ? Turn.ANTICLOCKWISE : Turn.NONE);
    }
}
