package dev.spindrift.plugin;

/**
 * A set of effects that {@link java.util.ServiceLoader} finds. Give the class a public constructor with no arguments,
 * and list it in {@code META-INF/services/dev.spindrift.plugin.EffectPlugin}; in a named module, also in {@code
 * provides}, and open its package.
 *
 * <p>Before {@link #register}, its members marked {@link jakarta.inject.Inject} are filled with its own {@link
 * dev.spindrift.asset.Resources}, a {@link System.Logger}, or whatever the game's Guice modules bind.
 */
public interface EffectPlugin {
    /** A name that no other plugin has. By custom it is also the name of the plugin's main effect. */
    String id();

    /** One line on what it does. */
    String description();

    /** Hands over its definitions. If this throws, none of them is kept. */
    void register(Registrar registrar);
}
