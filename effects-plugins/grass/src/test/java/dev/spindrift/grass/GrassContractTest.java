package dev.spindrift.grass;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.testkit.PluginContract;

class GrassContractTest extends PluginContract {
    @Override
    protected EffectPlugin plugin() {
        return new GrassPlugin();
    }
}
