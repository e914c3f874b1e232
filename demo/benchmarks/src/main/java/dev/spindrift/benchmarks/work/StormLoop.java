package dev.spindrift.benchmarks.work;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * The storm as a plain loop over pooled particle objects. Like Spindrift it leaves what follows from a particle's age,
 * its size and its colour, to the shader.
 */
public final class StormLoop implements Contender {
    static final float STRENGTH = 12;
    static final float EDDY_SIZE = 3;
    static final float RENEWAL = 0.5f;
    static final float DRAG = 1;
    static final float GROUND = -0.1f;
    static final float BOUNCE = 0.5f;
    static final float FRICTION = 0.2f;
    static final float LEAST_SCALE = 0.5f;
    static final float GREATEST_SCALE = 2;
    static final float REFRACTION_PER_HEIGHT = 0.1f;
    /** The floats of a particle: its position, and its intensity, distortion, scale and refraction. */
    static final int STRIDE = 7;

    private static final float WIDEST_DIP = 1 - (float) Math.cos(Fountains.SPREAD);

    private final SplittableRandom random = new SplittableRandom(1);
    private final CurlField field = new CurlField(STRENGTH, EDDY_SIZE, RENEWAL);
    private final Vector3f flow = new Vector3f();
    private final Mote[] motes;
    private final FloatBuffer vertices;
    private final float rate;
    private int count;
    private double due;
    private double clock;

    private static final class Mote {
        float x;
        float y;
        float z;
        float vx;
        float vy;
        float vz;
        float age;
        float lifetime;
        float scale;
    }

    public StormLoop(Fountains fountain) {
        rate = fountain.rate();
        motes = Stream.generate(Mote::new).limit(fountain.capacity()).toArray(Mote[]::new);
        vertices = ByteBuffer.allocateDirect(motes.length * STRIDE * Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }

    @Override
    public void update() {
        clock += STEP;
        field.setTime(clock);
        for (int i = 0; i < count; ) {
            Mote mote = motes[i];
            if (mote.age + STEP < mote.lifetime) {
                move(mote, STEP);
                i++;
            } else {
                // The last one's numbers are copied, not its reference: the objects then keep their order in memory.
                copy(motes[--count], mote);
            }
        }
        for (due += rate * STEP; due >= 1; due--) {
            if (count < motes.length) {
                launch(motes[count]);
                move(motes[count++], (float) (due - 1) / rate);
            }
        }
    }

    private static void copy(Mote from, Mote to) {
        to.x = from.x;
        to.y = from.y;
        to.z = from.z;
        to.vx = from.vx;
        to.vy = from.vy;
        to.vz = from.vz;
        to.age = from.age;
        to.lifetime = from.lifetime;
        to.scale = from.scale;
    }

    private void launch(Mote mote) {
        float speed = random.nextFloat(Fountains.SLOWEST, Fountains.FASTEST);
        float up = 1 - random.nextFloat() * WIDEST_DIP;
        float outward = speed * (float) Math.sqrt(1 - up * up);
        float around = random.nextFloat() * 2 * (float) Math.PI;
        mote.x = 0;
        mote.y = 0;
        mote.z = 0;
        mote.vx = outward * (float) Math.cos(around);
        mote.vy = speed * up;
        mote.vz = outward * (float) Math.sin(around);
        mote.age = 0;
        mote.lifetime = random.nextFloat(Fountains.SHORTEST_LIFE, Fountains.LONGEST_LIFE);
        mote.scale = random.nextFloat(LEAST_SCALE, GREATEST_SCALE);
    }

    /** Solves {@code dv/dt = a - DRAG v}, with the forces of the step's midpoint. */
    private void move(Mote mote, float seconds) {
        float half = seconds / 2;
        field.at(mote.x + mote.vx * half, mote.y + mote.vy * half, mote.z + mote.vz * half, flow);
        float ay = flow.y - Fountains.GRAVITY;
        // The series of exp(-DRAG t), and of its first and second integrals.
        float twice = seconds * seconds * (0.5f - DRAG / 6 * seconds);
        float once = seconds - DRAG * twice;
        float left = 1 - DRAG * once;
        float dx = mote.vx * once + flow.x * twice;
        float dy = mote.vy * once + ay * twice;
        float dz = mote.vz * once + flow.z * twice;
        float gainX = mote.vx * (left - 1) + flow.x * once;
        float gainY = mote.vy * (left - 1) + ay * once;
        float gainZ = mote.vz * (left - 1) + flow.z * once;
        boolean hits = mote.y + dy < GROUND;
        float part = hits ? (mote.y - GROUND) / -dy : 1;
        mote.x += dx * part;
        mote.y += dy * part;
        mote.z += dz * part;
        mote.vx += gainX * part;
        mote.vy += gainY * part;
        mote.vz += gainZ * part;
        mote.age += seconds;
        if (hits) {
            float rest = 1 - part;
            bounce(mote, Math.max(-ay, 0), seconds * rest, gainX * rest, gainY * rest, gainZ * rest);
        }
    }

    /** Takes a particle that has just reached the ground through the seconds left, in which it gains some velocity. */
    private static void bounce(Mote mote, float press, float seconds, float gainX, float gainY, float gainZ) {
        float inward = Math.max(-mote.vy, 0);
        float rebound = Math.max(inward * BOUNCE, mote.vy);
        boolean flies = rebound > press * STEP;
        float alongX = flies ? mote.vx : mote.vx + gainX;
        float alongZ = flies ? mote.vz : mote.vz + gainZ;
        float push = inward + (flies ? inward * BOUNCE : press * seconds);
        float kept = Math.max(1 - FRICTION * push / ((float) Math.sqrt(alongX * alongX + alongZ * alongZ) + 1e-12f), 0);
        float free = flies ? 1 : 0;
        mote.vx = alongX * kept + gainX * free;
        mote.vy = (rebound + gainY) * free;
        mote.vz = alongZ * kept + gainZ * free;
        mote.x += (mote.vx - gainX * free / 2) * seconds;
        mote.y = Math.max(GROUND, GROUND + (mote.vy - gainY * free / 2) * seconds);
        mote.z += (mote.vz - gainZ * free / 2) * seconds;
    }

    @Override
    public void fill() {
        for (int i = 0; i < count; i++) {
            Mote mote = motes[i];
            float speed = (float) Math.sqrt(mote.vx * mote.vx + mote.vy * mote.vy + mote.vz * mote.vz);
            int at = i * STRIDE;
            vertices.put(at, mote.x).put(at + 1, mote.y).put(at + 2, mote.z);
            vertices.put(at + 3, 1 - mote.age / mote.lifetime).put(at + 4, speed * (1 / Fountains.FASTEST));
            vertices.put(at + 5, mote.scale).put(at + 6, mote.y * REFRACTION_PER_HEIGHT);
        }
    }

    FloatBuffer vertices() {
        return vertices;
    }

    @Override
    public long live() {
        return count;
    }
}
