/** The library that a game embeds. */
@SuppressWarnings("requires-transitive-automatic") // Guice names its module in its manifest.
module dev.spindrift.core {
    requires transitive com.google.guice;
    requires transitive dev.spindrift.api;
    requires org.lwjgl.opengl;
    requires org.lwjgl.stb;
    requires org.objectweb.asm;

    exports dev.spindrift;
    exports dev.spindrift.image;

    opens dev.spindrift.shader to
            dev.spindrift.api;

    uses dev.spindrift.plugin.EffectPlugin;
}
