package pickupbuffer.config;

import java.util.List;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.settings.Values;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.rules.Statistic;
import pickupbuffer.rules.Times;

/** The options behind a {@link ServingPolicy}. */
public final class ServingSettings {
    public static final Setting<String> OVERRIDES = Setting.file("overrides");
    public static final Setting<Integer> DEFAULT_MINUTES =
            Setting.withDefault("default-minutes", "N", Values.whole(0, Times.MINUTES_PER_DAY), "45");
    public static final Setting<Integer> LEAD =
            Setting.withDefault("lead", "MINUTES", Values.whole(0, Times.MINUTES_PER_DAY), "10");
    public static final Setting<Integer> STEP =
            Setting.withDefault("step", "N", Values.whole(1, Times.MINUTES_PER_DAY), "1");
    public static final Setting<Statistic> USE =
            Setting.withDefault("use", "mean|p1..p99", ServingSettings::statistic, "mean");
    public static final Setting<Boolean> NO_READY = Setting.flag("no-ready");

    public static final List<Setting<?>> ALL = Setting.listOf(USE, LEAD, STEP, OVERRIDES, DEFAULT_MINUTES, NO_READY);

    private ServingSettings() {}

    /** The overrides are the lines of the file, which has been read by now. */
    public static ServingPolicy policy(Settings settings, List<FixedMinutes> overrides) {
        return new ServingPolicy(
                settings.get(USE),
                !settings.get(NO_READY),
                settings.get(LEAD),
                settings.get(STEP),
                settings.get(DEFAULT_MINUTES),
                overrides);
    }

    private static Statistic statistic(String text) {
        Values.require(text.matches("(?i)mean|p0?[1-9]|p[1-9]\\d"), "give mean, or a percentile from p1 to p99");
        return text.equalsIgnoreCase("mean")
                ? Statistic.MEAN
                : Statistic.percentile(Integer.parseInt(text.substring(1)));
    }
}
