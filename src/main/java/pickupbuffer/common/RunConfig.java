package pickupbuffer.common;

import java.util.function.IntFunction;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.common.reference.AirportTable;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rules;

/** A run's settings, rules and reference data, from its stored spec. Not thread-safe, so each task has its own. */
public final class RunConfig {
    public final RunSpec spec;
    public final Settings settings;
    public final Rules rules;
    public final Airports airports;
    public final Aliases aliases;

    public RunConfig(RunSpec spec) {
        this(spec, ReadyCurve.Method::new);
    }

    public RunConfig(RunSpec spec, IntFunction<ReadyCurve.Method> readiness) {
        this.spec = spec;
        settings = new Settings(spec.getSettings(), spec.getDefaults());
        rules = RuleSettings.rules(settings, readiness);
        airports = new Airports(AirportTable.with(spec.getAirportCorrections()));
        aliases = new Aliases(spec.getAliases());
    }
}
