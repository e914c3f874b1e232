package dev.spindrift.reload;

import dev.spindrift.load.Contents;
import dev.spindrift.load.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Reads the named paths again whenever they have changed and come to rest, on a thread of its own. It polls, since
 * builds delete and remake whole folders, and the JDK's watch service takes seconds on macOS.
 */
final class Watcher implements AutoCloseable {
    private static final long PERIOD_MILLIS = 100;

    final List<Recipe> recipes = new CopyOnWriteArrayList<>();

    private final List<Path> named;
    private final AtomicReference<@Nullable List<Contents>> news = new AtomicReference<>();
    private final Thread thread = new Thread(this::watch, "spindrift-watcher");
    private Map<Source, List<Object>> readAt = Map.of();
    private Map<Source, Contents> read = new LinkedHashMap<>();

    Watcher(List<Path> named) {
        this.named = named;
    }

    /** Reads all the sources for the first time. */
    List<Contents> read() {
        readAt = stamps();
        readAt.keySet().forEach(source -> read.put(source, source.read()));
        return List.copyOf(read.values());
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** All the sources, if any has changed since this was last asked. The others are the same objects as before. */
    @Nullable
    List<Contents> take() {
        return news.getAndSet(null);
    }

    private void watch() {
        try {
            for (Map<Source, List<Object>> before = readAt; ; ) {
                Thread.sleep(PERIOD_MILLIS);
                Map<Source, List<Object>> now = stamps();
                if (now.equals(before) && !now.equals(readAt)) {
                    publish(now);
                }
                before = now;
                recipes.forEach(Recipe::poll);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void publish(Map<Source, List<Object>> stamps) {
        Map<Source, Contents> fresh = new LinkedHashMap<>();
        stamps.forEach((source, stamp) ->
                fresh.put(source, stamp.equals(readAt.get(source)) ? read.get(source) : source.read()));
        if (stamps().equals(stamps)) {
            readAt = stamps;
            read = fresh;
            news.set(List.copyOf(fresh.values()));
        }
    }

    private Map<Source, List<Object>> stamps() {
        Map<Source, List<Object>> stamps = new LinkedHashMap<>();
        Source.in(named, true).forEach(source -> stamps.put(source, stamp(source)));
        return stamps;
    }

    private static List<Object> stamp(Source source) {
        try {
            return stamp(source.files().values());
        } catch (IOException e) {
            return List.of(e.toString());
        }
    }

    /** Differs whenever any of the files does. */
    static List<Object> stamp(Collection<Path> files) {
        List<Object> stamp = new ArrayList<>();
        for (Path file : files) {
            try {
                BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
                stamp.add(Arrays.asList(file, about.size(), about.lastModifiedTime(), about.fileKey()));
            } catch (IOException e) {
                stamp.add(e.toString());
            }
        }
        return stamp;
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
