package dev.spindrift.simulate;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

/** What any thread has asked to have done at the start of the next update. */
final class Mailbox {
    private static final int CAPACITY = 65_536;

    private final Queue<Runnable> tasks = new LinkedBlockingQueue<>(CAPACITY);

    void post(Runnable task) {
        if (!tasks.offer(task)) {
            throw new IllegalStateException(
                    "post: " + CAPACITY + " tasks are waiting, which is the limit; update the system, or post fewer");
        }
    }

    /** Runs the tasks that are waiting, even if some throw. Those that come meanwhile wait, so that this ends. */
    void run(Workspace workspace) {
        Runnable task;
        for (int left = tasks.size(); left > 0 && (task = tasks.poll()) != null; left--) {
            try {
                task.run();
            } catch (Throwable thrown) {
                workspace.fail(thrown);
            }
        }
    }

    void clear() {
        tasks.clear();
    }
}
