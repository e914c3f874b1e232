package dev.spindrift.ripple;

import dev.spindrift.plugin.EffectPlugin;
import dev.spindrift.testkit.PluginContract;

class RippleContractTest extends PluginContract {
    @Override
    protected EffectPlugin plugin() {
        return new RipplePlugin();
    }
}
