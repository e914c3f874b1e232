package dev.spindrift.shockwave;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.testkit.PluginContract;

class ShockwaveContractTest extends PluginContract {
    @Override
    protected EffectPlugin plugin() {
        return new ShockwavePlugin();
    }
}
