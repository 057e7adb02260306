package pickupbuffer.common;

import java.util.Objects;
import java.util.function.IntFunction;
import pickupbuffer.avro.IgnoredLine;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Window;

/** A run's settings, rules and reference data, from its stored spec. Not thread-safe, so each task has its own. */
public final class RunConfig {
    public final RunSpec spec;
    public final Settings settings;
    public final Rules rules;
    public final Airports airports;
    public final Aliases aliases;
    public final IgnoredDays ignoredDays = new IgnoredDays();

    public RunConfig(RunSpec spec) {
        this(spec, ReadyCurve.Method::new);
    }

    public RunConfig(RunSpec spec, IntFunction<ReadyCurve.Method> readiness) {
        this.spec = spec;
        settings = new Settings(spec.getSettings(), spec.getDefaults());
        rules = RuleSettings.rules(settings, readiness);
        airports = new Airports(spec.getAirportCorrections(), spec.getBorders());
        aliases = new Aliases(spec.getAliases());
        for (IgnoredLine line : spec.getIgnoredDays()) {
            long number = FlightNumber.parse(Objects.toString(line.getFlightNumber(), ""));
            int airport = AirportCode.parse(Objects.toString(line.getAirport(), ""));
            ignoredDays.add(number, airport, Window.between(line.getFirstDay(), line.getLastDay()));
        }
    }
}
