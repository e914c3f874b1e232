package dev.spindrift.asset;

/**
 * GLSL 3.30 functions, with no {@code #version} line.
 *
 * @param name what errors call the file
 * @param text its contents
 */
public record Glsl(String name, String text) {}
