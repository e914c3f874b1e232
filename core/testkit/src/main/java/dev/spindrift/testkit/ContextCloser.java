package dev.spindrift.testkit;

import dev.spindrift.headless.HeadlessContext;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Closes the shared context when the tests are over, on their own thread. JUnit finds it by itself. */
public final class ContextCloser implements LauncherSessionListener {
    @Override
    public void launcherSessionClosed(LauncherSession session) {
        HeadlessContext.closeShared();
    }
}
