package pickupbuffer.config;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.lookup.Fallbacks;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.lookup.ServingTable;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.rules.Rules;

/** All that a run was asked. It is fixed when the run starts, so that every step sees the same. Immutable. */
public final class RunConfig {
    public final RunId runId;
    public final Instant startedAt;
    public final Settings settings;
    public final Rules rules;
    public final Airports airports;
    public final Aliases aliases;
    public final IgnoredDays ignoredDays;
    public final List<FixedMinutes> overrides;
    public final Fallbacks fallbacks;

    public RunConfig(
            RunId runId,
            Instant startedAt,
            Settings settings,
            Rules rules,
            Airports airports,
            Aliases aliases,
            IgnoredDays ignoredDays,
            List<FixedMinutes> overrides,
            Fallbacks fallbacks) {
        this.runId = runId;
        this.startedAt = startedAt;
        this.settings = settings;
        this.rules = rules;
        this.airports = airports;
        this.aliases = aliases;
        this.ignoredDays = ignoredDays;
        this.overrides = Collections.unmodifiableList(new ArrayList<>(overrides));
        this.fallbacks = fallbacks;
    }

    public ServingPolicy servingPolicy() {
        return ServingSettings.policy(settings, overrides);
    }

    /** A table for this run's codeshares and fallbacks, with no figures in it yet. */
    public ServingTable newServingTable(ServingPolicy policy) {
        return new ServingTable(policy, fallbacks, aliases.soldByOperating());
    }

    /** The same run as of another date, for a backtest. */
    public RunConfig asOf(LocalDate date) {
        Settings moved = settings.with(RuleSettings.AS_OF, date.toString());
        return new RunConfig(
                runId,
                startedAt,
                moved,
                RuleSettings.rules(moved),
                airports,
                aliases,
                ignoredDays,
                overrides,
                fallbacks);
    }
}
