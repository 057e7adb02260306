package pickupbuffer.serving;

import java.util.List;
import java.util.Optional;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.WeightedAverage;

/** The user's choices of what to serve. */
public final class Serving {
    public static final Setting<String> OVERRIDES = new Setting<>(
            "overrides",
            "FILE",
            Values::text,
            "A CSV of your own figures, which win: flight_number or airport, minutes, and optionally origin,"
                    + " first_day, last_day and note.");
    public static final Setting<Integer> DEFAULT_MINUTES = Setting.withDefault(
            "default-minutes",
            "N",
            "45",
            Values.whole(0, MinutesTable.MAX_MINUTES),
            "For a flight whose route and airport have no figure either.");
    public static final Setting<Integer> STEP = Setting.withDefault(
            "step",
            "N",
            "1",
            Values.whole(1, MinutesTable.MAX_MINUTES),
            "Rounds up to a multiple of this many minutes, as a booking page offers.");
    public static final Setting<Statistic> USE = Setting.withDefault(
            "use",
            "mean|p1..p99",
            "mean",
            Statistic::parse,
            "The figure to serve. If a passenger's minute is worth three of a driver's, the best is p25.");
    public static final Setting<Boolean> NO_READY = Setting.flag(
            "no-ready",
            "Serves figures of pickups even where most orders have driver_arrived. Those creep upward once"
                    + " they are served.");

    public static final List<Setting<?>> SETTINGS = Setting.listOf(USE, STEP, OVERRIDES, DEFAULT_MINUTES, NO_READY);

    public final Settings settings;
    public final MinutesTable overrides;
    public final Statistic statistic;

    private final int defaultMinutes;
    private final int step;
    private final boolean preferReady;

    public Serving(Settings settings, List<MinutesLine> overrides) {
        this.settings = settings;
        this.overrides = new MinutesTable(overrides);
        defaultMinutes = settings.get(DEFAULT_MINUTES);
        step = settings.get(STEP);
        statistic = settings.get(USE);
        preferReady = !settings.get(NO_READY);
    }

    public Recommendation ofDefault() {
        return new Recommendation(stepped(defaultMinutes), Source.DEFAULT, null, null);
    }

    public Recommendation of(MinutesLine override) {
        return new Recommendation(stepped(override.getMinutes()), Source.OVERRIDE, null, override.getNote());
    }

    public Optional<Recommendation> of(Pool pool, Source source, Rules rules) {
        if (!rules.trusts(pool)) {
            return Optional.empty();
        }
        Optional<ReadyCurve> ready = preferReady && pool.sum(Tally::readySamples) * 2 > pool.used()
                ? ReadyCurve.of(pool, rules)
                : Optional.empty();
        int minutes = ready.map(curve -> statistic.of(curve, rules.rounding))
                .orElseGet(() -> statistic.of(new WeightedAverage(pool, rules.weights), rules.rounding));
        return Optional.of(new Recommendation(stepped(minutes), source, statistic.measure(ready.isPresent()), null));
    }

    private int stepped(int minutes) {
        return (minutes + step - 1) / step * step;
    }
}
