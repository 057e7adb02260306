package pickupbuffer.common;

import java.math.BigDecimal;
import java.util.List;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;

/** The settings of a run that are neither rules nor descriptions of the input. */
public final class RunSettings {
    public static final int MAX_REDUCERS = 2000;

    public static final Setting<BigDecimal> MAX_REJECTED = Setting.of(
                    "max-rejected", "PERCENT", Values.decimalUpTo(100))
            .byDefault("5")
            .help("Nothing is published if more than this share of the rows is rejected.");
    public static final Setting<Boolean> FORCE = Setting.flag("force")
            .help("Publishes although a check fails, and records which. Use it by hand, never on a schedule.");
    public static final Setting<Integer> REDUCERS = Setting.of("reducers", "N", Values.whole(1, MAX_REDUCERS))
            .help("Reducers of the durations job. Default: from the size of the input.");
    public static final Setting<Boolean> NO_SALTING =
            Setting.flag("no-salting").help("Uses plain hash partitioning, to compare speeds. The result is the same.");

    public static final List<Setting<?>> ALL = Setting.listOf(MAX_REJECTED, FORCE, REDUCERS, NO_SALTING);

    private RunSettings() {}
}
