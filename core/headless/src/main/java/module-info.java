/** An OpenGL context with no window, and offscreen targets whose pixels can be read back. */
module dev.spindrift.headless {
    requires static transitive org.jspecify;
    requires org.lwjgl;
    requires org.lwjgl.egl;
    requires org.lwjgl.glfw;
    requires org.lwjgl.opengl;

    exports dev.spindrift.headless;
}
