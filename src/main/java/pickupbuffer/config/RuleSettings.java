package pickupbuffer.config;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.GapRule;
import pickupbuffer.rules.Periods;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Volume;
import pickupbuffer.rules.Weights;

/** The options behind the {@link Rules}. */
public final class RuleSettings {
    private static final int MINUTES_LIMIT = 100_000;

    public static final Setting<LocalDate> AS_OF = Setting.of("as-of", "DATE", Values::date);
    public static final Setting<List<BigDecimal>> WEIGHTS =
            Setting.withDefault("weights", "W,W,...", Values.commaSeparated(Values::positiveDecimal), "3,2,1");
    public static final Setting<List<Integer>> MONTHS =
            Setting.of("months", "N[,N,...]", Values.commaSeparated(Values.whole(1, Periods.MAX_MONTHS)));
    public static final Setting<Integer> MIN_ORDERS =
            Setting.withDefault("min-orders", "N", Values.whole(1, Integer.MAX_VALUE), "30");
    public static final Setting<BigDecimal> SIMILAR_HOURS =
            Setting.withDefault("similar-hours", "HOURS", Values.decimalUpTo(12), "2");
    public static final Setting<Integer> MIN_MINUTES =
            Setting.withDefault("min-minutes", "N", Values.whole(0, MINUTES_LIMIT), "5");
    public static final Setting<Integer> MAX_MINUTES =
            Setting.withDefault("max-minutes", "N", Values.whole(0, MINUTES_LIMIT), "180");
    public static final Setting<Volume> VOLUME =
            Setting.withDefault("volume", "all|used", Values.oneOf(Volume.class), "all");
    public static final Setting<Rounding> ROUNDING =
            Setting.withDefault("rounding", "nearest|down|up", Values.oneOf(Rounding.class), "nearest");
    public static final Setting<Integer> READY_TOLERANCE =
            Setting.withDefault("ready-tolerance", "MINUTES", Values.whole(0, 60), "10");
    public static final Setting<Long> EXCLUDE =
            Setting.of("exclude", "FLIGHT,...", Airlines::require).splitAt(",");
    public static final Setting<String> COMPLETED_STATUS =
            Setting.of("completed-status", "STATUS,...", Function.identity()).splitAt(",");

    public static final List<Setting<?>> ALL = Setting.listOf(
            AS_OF,
            WEIGHTS,
            MONTHS,
            MIN_ORDERS,
            SIMILAR_HOURS,
            MIN_MINUTES,
            MAX_MINUTES,
            VOLUME,
            ROUNDING,
            READY_TOLERANCE,
            EXCLUDE,
            COMPLETED_STATUS);

    private RuleSettings() {}

    /** Refuses bad values and bad combinations. */
    public static Rules rules(Settings settings) {
        List<BigDecimal> weights = settings.get(WEIGHTS);
        int minMinutes = settings.get(MIN_MINUTES);
        int maxMinutes = settings.get(MAX_MINUTES);
        if (minMinutes > maxMinutes) {
            throw new WrongSettingException("--min-minutes (" + minMinutes + ") is above --max-minutes (" + maxMinutes
                    + "), so every order would be an outlier. Lower one or raise the other.");
        }
        return new Rules(
                new Periods(settings.get(AS_OF), monthsEach(settings, weights.size())),
                new Weights(weights),
                settings.get(MIN_ORDERS),
                settings.get(SIMILAR_HOURS).multiply(BigDecimal.valueOf(60)).intValue(),
                minMinutes,
                maxMinutes,
                settings.get(VOLUME),
                settings.get(ROUNDING),
                new GapRule(settings.get(READY_TOLERANCE)));
    }

    private static List<Integer> monthsEach(Settings settings, int periods) {
        List<Integer> months = settings.find(MONTHS).orElse(Collections.singletonList(periods));
        int total = months.stream().mapToInt(Integer::intValue).sum();
        if (total > Periods.MAX_MONTHS) {
            throw new WrongSettingException(
                    "--months adds up to " + total + ". The most is " + Periods.MAX_MONTHS + ".");
        }
        if (months.size() == periods) {
            return months;
        }
        if (months.size() > 1) {
            throw new WrongSettingException("--months names " + months.size() + " periods, but --weights has " + periods
                    + ". Give one number of months for each weight, or one total.");
        }
        if (total % periods != 0) {
            throw new WrongSettingException("--months " + total + " cannot be shared equally by " + periods
                    + " --weights. Give a multiple of " + periods + ", or each period's months with commas between.");
        }
        return Collections.nCopies(periods, total / periods);
    }
}
