package dev.spindrift.gl;

/** Something that holds GL objects until it is closed. */
public interface Resource extends AutoCloseable {
    @Override
    void close();
}
