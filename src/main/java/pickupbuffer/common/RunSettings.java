package pickupbuffer.common;

import java.math.BigDecimal;
import java.util.List;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;

/** The settings of a run that are neither rules nor descriptions of the input. */
public final class RunSettings {
    public static final int MAX_REDUCERS = 2000;

    public static final Setting<BigDecimal> MAX_REJECTED = Setting.withDefault(
            "max-rejected",
            "PERCENT",
            "5",
            Values.decimalUpTo(100),
            "Nothing is published if more than this share of the rows is rejected.");
    public static final Setting<Boolean> FORCE = Setting.flag(
            "force", "Publishes although a check fails, and records which. Use it by hand, never on a schedule.");
    public static final Setting<Integer> REDUCERS = new Setting<>(
            "reducers",
            "N",
            Values.whole(1, MAX_REDUCERS),
            "Reducers of the durations job. Default: from the size of the input.");
    public static final Setting<Boolean> NO_SALTING =
            Setting.flag("no-salting", "Uses plain hash partitioning, to compare speeds. The result is the same.");

    public static final List<Setting<?>> ALL = Setting.listOf(MAX_REJECTED, FORCE, REDUCERS, NO_SALTING);

    private RunSettings() {}
}
