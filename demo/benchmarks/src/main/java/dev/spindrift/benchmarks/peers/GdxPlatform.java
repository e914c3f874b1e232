package dev.spindrift.benchmarks.peers;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.spindrift.benchmarks.work.Fountains;
import dev.spindrift.value.Color;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** What libGDX needs in place of a window. Of these, a frame calls only GL. */
final class GdxPlatform {
    private static final int SCREEN_SIDE = 1024;

    static {
        GdxNativesLoader.load();
        Gdx.gl20 = NoGl.generate();
        Gdx.gl = Gdx.gl20;
        Gdx.app = standIn(Application.class);
        Gdx.graphics = standIn(Graphics.class);
        Gdx.files = standIn(Files.class);
    }

    private GdxPlatform() {}

    /** A texture of one pixel. Ask for it before any other use of libGDX. */
    static Texture texture() {
        return new Texture(new Pixmap(1, 1, Pixmap.Format.RGBA8888));
    }

    /** The times of a curve that is one straight line. */
    static float[] line() {
        return new float[] {0, 1};
    }

    /** The fountain's two colours, as libGDX lists them. */
    static float[] colors() {
        Color first = Fountains.FIRST_COLOR;
        Color last = Fountains.LAST_COLOR;
        return new float[] {first.red(), first.green(), first.blue(), last.red(), last.green(), last.blue()};
    }

    @SuppressWarnings("ReferenceEquality") // It is the proxy's own equals.
    private static <T> T standIn(Class<T> type) {
        InvocationHandler answers = (self, method, arguments) -> switch (method.getName()) {
            case "equals" -> self == arguments[0];
            case "hashCode" -> System.identityHashCode(self);
            case "getWidth", "getHeight" -> SCREEN_SIDE;
            case "getType" -> Application.ApplicationType.Desktop;
            case "classpath" -> new FileHandle((String) arguments[0], Files.FileType.Classpath) {};
            default -> method.getReturnType() == boolean.class ? Boolean.FALSE : null;
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answers));
    }
}
