package dev.spindrift.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.GL_DEPTH;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_SAMPLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetFramebufferAttachmentParameteri;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glReadPixels;

import dev.spindrift.ParticleSystem;
import dev.spindrift.asset.Image;
import dev.spindrift.asset.Maps;
import dev.spindrift.asset.Texture;
import dev.spindrift.effect.Effect;
import dev.spindrift.effect.Emitter;
import dev.spindrift.effect.EmitterBuilder;
import dev.spindrift.image.Images;
import dev.spindrift.material.Blend;
import dev.spindrift.material.Material;
import dev.spindrift.material.Materials;
import dev.spindrift.shockwave.Shockwave;
import dev.spindrift.value.Color;
import dev.spindrift.value.Curve;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;
import org.lwjgl.Version;

/** Inside a running game: poses still effects, and saves the game's own frames for {@link Album} to judge. */
public final class Photographer {
    /** The wave's width and its longest offset, in heights of the picture. */
    static final float WAVE = 0.6f;

    static final float POWER = 0.04f;
    static final Image RING = Maps.ring(0.35f, 0.24f, 0.6f);
    static final int PAINT = 0x8040c0;

    /** The second frame of a shot shows whether the engine's state survived the first. */
    private static final int FRAMES_A_SHOT = 2;

    private static final Effect BEND = Shockwave.effect()
            .with(Shockwave.DISPLACEMENT_MAP, Texture.of(RING))
            .with(Shockwave.SPRITE, Texture.CLEAR)
            .with(Shockwave.SIZE_CURVE, Curve.linear(1))
            .with(Shockwave.POWER_CURVE, Curve.linear(1));

    private final ParticleSystem particles;
    private final List<Shot> shots = new ArrayList<>();
    private int frames;

    private record Shot(String name, Runnable pose) {}

    private Photographer(ParticleSystem particles, Vector3fc near, float height, Effect blast, Vector3fc blastAt) {
        this.particles = particles;
        shots.add(new Shot("calm", () -> {}));
        shots.add(new Shot(
                "blast", () -> particles.play(blast, blastAt).seed(1).seek(0.2).pause()));
        shots.add(new Shot(
                "bent",
                () -> particles
                        .play(BEND, near)
                        .set(Shockwave.SIZE, WAVE * height)
                        .set(Shockwave.POWER, POWER)
                        .seek(0.1)
                        .pause()));
        shots.add(new Shot("painted", () -> paint(near, 3 * height)));
        shots.add(new Shot("after", () -> {}));
    }

    /** For a game in the arena. */
    public static Photographer inArena(ParticleSystem particles) {
        Vector3f forward = new Vector3f(Arena.FOCUS).sub(Arena.EYE).normalize();
        float distance = 4;
        float height = 2 * distance * (float) Math.tan(Math.toRadians(Arena.FIELD_OF_VIEW_DEGREES) / 2);
        Vector3f near = new Vector3f(Arena.EYE).fma(distance, forward);
        Photographer photographer = new Photographer(particles, near, height, Blast.ROUND, Arena.FOCUS);
        Vector3f underTheFloor = new Vector3f(0, -1.5f, 0);
        return photographer.then("buried", () -> photographer.paint(underTheFloor, 2));
    }

    /** For a game whose units are the window's pixels. */
    public static Photographer inPixels(ParticleSystem particles) {
        Vector3f middle = new Vector3f(Screen.WIDTH / 2f, Screen.HEIGHT / 2f, 0);
        return new Photographer(particles, middle, Screen.HEIGHT, Blast.FLAT, middle);
    }

    /** Adds a last shot. */
    public Photographer then(String name, Runnable pose) {
        shots.add(new Shot(name, pose));
        return this;
    }

    /** Poses a square of plain paint. */
    public void paint(Vector3fc position, float size) {
        pose(Materials.sprite(Blend.ALPHA, Texture.WHITE).build(), Color.hex(PAINT), position, size);
    }

    /** Poses a square. */
    public void pose(Material material, Color color, Vector3fc position, float size) {
        EmitterBuilder square = Emitter.builder("square")
                .burst(1)
                .speed(0)
                .size(size)
                .color(color)
                .material(material);
        particles
                .play(Effect.builder("square").add(square).build(), position)
                .seek(0.1)
                .pause();
    }

    /** Call it when a frame is drawn, before the swap. It returns whether there are more shots to take. */
    public boolean afterFrame(int width, int height) {
        int shot = frames / FRAMES_A_SHOT;
        if (shot == shots.size()) {
            return false;
        }
        assertThat(glGetError())
                .as("the GL error in %s", shots.get(shot).name())
                .isZero();
        if (++frames % FRAMES_A_SHOT == 0) {
            Images.writePng(window(width, height), Path.of(shots.get(shot).name() + ".png"));
            particles.killAll();
            if (shot + 1 == shots.size()) {
                writeFacts();
                return false;
            }
            shots.get(shot + 1).pose().run();
        }
        return true;
    }

    private static void writeFacts() {
        try {
            Files.writeString(Path.of("lwjgl.txt"), Version.getVersion());
            int depth = glGetFramebufferAttachmentParameteri(
                    GL_DRAW_FRAMEBUFFER, GL_DEPTH, GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
            Files.write(Path.of("window.txt"), List.of("samples " + glGetInteger(GL_SAMPLES), "depth " + depth));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Image window(int width, int height) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * width * height);
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        byte[] rgba = new byte[pixels.remaining()];
        pixels.get(rgba);
        for (int alpha = 3; alpha < rgba.length; alpha += 4) {
            rgba[alpha] = -1;
        }
        return Image.ofBytes(width, height, rgba);
    }
}
