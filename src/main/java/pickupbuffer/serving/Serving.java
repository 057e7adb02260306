package pickupbuffer.serving;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.avro.Served;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.settings.Values;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.WeightedAverage;

/** The user's choices of what to serve. */
public final class Serving {
    public static final Setting<String> OVERRIDES = Setting.file("overrides");
    public static final Setting<Integer> DEFAULT_MINUTES =
            Setting.withDefault("default-minutes", "N", Values.whole(0, DatedFiles.MAX_MINUTES), "45");
    public static final Setting<Integer> LEAD =
            Setting.withDefault("lead", "MINUTES", Values.whole(0, DatedFiles.MAX_MINUTES), "10");
    public static final Setting<Integer> STEP =
            Setting.withDefault("step", "N", Values.whole(1, DatedFiles.MAX_MINUTES), "1");
    public static final Setting<Statistic> USE = Setting.withDefault("use", "mean|p1..p99", Statistic::parse, "mean");
    public static final Setting<Boolean> NO_READY = Setting.flag("no-ready");

    public static final List<Setting<?>> SETTINGS =
            Setting.listOf(USE, LEAD, STEP, OVERRIDES, DEFAULT_MINUTES, NO_READY);

    public final Settings settings;
    public final List<MinutesLine> overrides;
    public final Statistic statistic;
    private final int lead;
    private final int step;
    private final boolean preferReady;

    public Serving(Settings settings, List<MinutesLine> overrides) {
        this.settings = settings;
        this.overrides = overrides;
        statistic = settings.get(USE);
        lead = settings.get(LEAD);
        step = settings.get(STEP);
        preferReady = !settings.get(NO_READY);
    }

    /** Rows from this class hold only a figure. {@link ServingTable} adds their keys. */
    Served ofDefault() {
        return row(settings.get(DEFAULT_MINUTES), Source.DEFAULT);
    }

    Served of(MinutesLine override) {
        Served row = row(override.getMinutes(), Source.OVERRIDE);
        row.setNote(override.getNote());
        return row;
    }

    /** The pool must be one that the rules trust. */
    Served of(Pool pool, Source source, Rules rules) {
        boolean mostHaveArrivals = pool.sum(Tally::readySamples) * 2 > pool.used();
        Optional<ReadyCurve> ready = preferReady && mostHaveArrivals ? ReadyCurve.of(pool, rules) : Optional.empty();
        int figure = ready.map(curve -> statistic.of(curve, rules.rounding))
                .orElseGet(() -> statistic.of(new WeightedAverage(pool, rules.weights), rules.rounding));
        // A ready figure does not depend on when the drivers came, so it needs no lead.
        int early = ready.isPresent() ? 0 : lead;
        Served row = row(Math.max(0, figure - early), source);
        row.setMeasure(ready.isPresent() ? statistic.ofReadiness : statistic.ofPickups);
        row.setFigureMinutes(figure);
        row.setLeadMinutes(early);
        return row;
    }

    private Served row(int minutes, Source source) {
        Served row = new Served();
        row.setRecommendedMinutes((minutes + step - 1) / step * step);
        row.setSource(source.toString());
        return row;
    }

    /** Which figure of a pool is served: its mean, or a percentile. */
    public static final class Statistic {

        public final OptionalInt percent;

        /** The names of its published columns. */
        private final String ofPickups;

        private final String ofReadiness;

        private Statistic(OptionalInt percent) {
            this.percent = percent;
            ofPickups = (percent.isPresent() ? this : "buffer") + "_minutes";
            ofReadiness = "ready_" + (percent.isPresent() ? ofPickups : "minutes");
        }

        static Statistic parse(String text) {
            Values.require(text.matches("(?i)mean|p0?[1-9]|p[1-9]\\d"), "give mean, or a percentile from p1 to p99");
            String digits = StringUtils.getDigits(text);
            return new Statistic(digits.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(digits)));
        }

        int of(WeightedAverage pickups, Rounding rounding) {
            return percent.isPresent() ? pickups.percentile(percent.getAsInt()) : rounding.minutes(pickups.seconds());
        }

        int of(ReadyCurve curve, Rounding rounding) {
            return percent.isPresent() ? curve.percentile(percent.getAsInt()) : rounding.minutes(curve.seconds());
        }

        @Override
        public String toString() {
            return percent.isPresent() ? "p" + percent.getAsInt() : "mean";
        }
    }
}
