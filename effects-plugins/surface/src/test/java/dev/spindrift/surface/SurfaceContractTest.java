package dev.spindrift.surface;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.testkit.PluginContract;

class SurfaceContractTest extends PluginContract {
    @Override
    protected EffectPlugin plugin() {
        return new SurfacePlugin();
    }
}
