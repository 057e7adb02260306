package pickupbuffer.config;

import java.math.BigDecimal;
import java.util.List;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;

/** The settings of a run that are neither rules nor descriptions of the input. */
public final class RunSettings {
    public static final int MAX_REDUCERS = 2000;

    public static final Setting<BigDecimal> MAX_REJECTED =
            Setting.withDefault("max-rejected", "PERCENT", Values.decimalUpTo(100), "5");
    public static final Setting<Boolean> FORCE = Setting.flag("force");
    public static final Setting<Integer> REDUCERS = Setting.of("reducers", "N", Values.whole(1, MAX_REDUCERS));
    public static final Setting<Boolean> NO_SALTING = Setting.flag("no-salting");

    public static final List<Setting<?>> ALL = Setting.listOf(MAX_REJECTED, FORCE, REDUCERS, NO_SALTING);

    private RunSettings() {}
}
