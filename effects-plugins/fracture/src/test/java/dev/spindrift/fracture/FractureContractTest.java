package dev.spindrift.fracture;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.testkit.PluginContract;

class FractureContractTest extends PluginContract {
    @Override
    protected EffectPlugin plugin() {
        return new FracturePlugin();
    }
}
