package dev.spindrift.demo.show;

import java.util.function.Consumer;

/**
 * Something that the launcher can show.
 *
 * @param name what the user calls it
 * @param description one line on what is seen
 * @param setting where it takes place
 * @param moment the time, in seconds, of a frame that shows it well
 * @param script declares its effects, and plays them or says when to
 */
public record Scene(String name, String description, Setting setting, double moment, Consumer<Show> script) {}
