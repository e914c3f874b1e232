package dev.spindrift.render;

import dev.spindrift.asset.Texture;
import dev.spindrift.gl.Picture;
import dev.spindrift.gl.Program;
import dev.spindrift.gl.Sampler;
import dev.spindrift.gl.Shared;
import dev.spindrift.gl.TextureUnits;
import java.util.List;
import java.util.Objects;

/** One of a material's textures, ready to bind. */
final class MaterialTexture {
    private final Texture texture;
    private final Picture picture;
    private final Sampler sampler;
    private final boolean decode;
    private final String image;
    private final String place;
    private final String decodes;
    private final String bytes;

    MaterialTexture(String name, Texture texture, Frame frame, Shared.Lease lease) {
        this.texture = texture;
        boolean srgb = texture.colorSpace() != Texture.ColorSpace.DATA;
        picture = lease.get(
                Picture.class,
                List.of(texture.pixels(), srgb),
                () -> new Picture(texture.pixels(), srgb, frame.context, frame.units));
        Texture.Wrap wrap = Objects.requireNonNullElse(texture.wrap(), Texture.Wrap.CLAMP);
        Texture.Filter filter = texture.filter() == Texture.Filter.MIPMAPS && !picture.isMipmapped()
                ? Texture.Filter.LINEAR
                : texture.filter();
        sampler = lease.get(Sampler.class, List.of(wrap, filter), () -> new Sampler(wrap, filter));
        decode = srgb && !picture.isDecoded();
        image = "sd_image_" + name;
        place = "sd_info_" + name + ".place";
        decodes = "sd_info_" + name + ".decode";
        bytes = "sd_info_" + name + ".bytes";
    }

    void bind(Program program, TextureUnits units, int unit) {
        picture.bind(units, unit, sampler);
        program.set(image, unit);
        program.set(
                place,
                texture.tiling().x(),
                texture.tiling().y(),
                texture.offset().x(),
                texture.offset().y());
        program.set(decodes, decode);
        program.set(bytes, picture.hasBytes());
    }
}
