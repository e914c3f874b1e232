package dev.spindrift.fog;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.testkit.PluginContract;

class FogContractTest extends PluginContract {
    @Override
    protected EffectPlugin plugin() {
        return new FogPlugin();
    }
}
