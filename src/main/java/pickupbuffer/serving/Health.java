package pickupbuffer.serving;

import java.time.Clock;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Words;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.summary.RunSummary;

/** Which date is served, and what is wrong. {@code status}, the server, the metrics and the report all show this. */
public final class Health {
    public static final Setting<Integer> MAX_AGE = Setting.withDefault("max-age", "DAYS", Values.whole(0, 36_500), "2");

    /** Empty if there is no date to serve, like its age. */
    public final Optional<RunSummary> served;

    public final Optional<Long> ageDays;

    /** True also if there is no date to serve. */
    public final boolean stale;

    /** The last run that published nothing, if it was for the served date or a later one. */
    public final Optional<RunSummary> refused;

    /** Causes come before their effects. */
    public final List<Problem> problems;

    Health(
            Optional<RunSummary> served,
            Optional<RunSummary> refused,
            List<Problem> loadProblems,
            int maxAgeDays,
            LocalDate today) {
        this.served = served;
        this.refused = refused;
        ageDays = served.map(run -> ChronoUnit.DAYS.between(run.asOf, today));
        stale = ageDays.map(days -> days > maxAgeDays).orElse(true);

        List<Problem> found = new ArrayList<>(loadProblems);
        refused.ifPresent(run -> found.add(refusal(run)));
        if (stale && served.isPresent()) {
            String age = Words.count(ageDays.get(), "day");
            String message = "The served date is stale: it is " + age + " old, and --max-age is " + maxAgeDays + ".";
            found.add(new Problem(Problem.Kind.STALE, message));
        }
        problems = Collections.unmodifiableList(found);
    }

    /** The health of an output folder. It loads the latest date as a lookup does, so it vouches for the same files. */
    public static Health of(OutputFolder output, int maxAgeDays, Clock clock) {
        LiveTable table = new LiveTable(output, Settings.NONE, maxAgeDays, clock, ignored -> {});
        table.refresh();
        return table.health();
    }

    public boolean isHealthy() {
        return problems.isEmpty();
    }

    public boolean has(Problem.Kind kind) {
        return problems.stream().anyMatch(problem -> problem.kind == kind);
    }

    private static Problem refusal(RunSummary run) {
        String outcome = run.hasFailed() ? " failed." : " was refused.";
        return new Problem(Problem.Kind.REFUSED, "The last run for " + run.asOf + outcome);
    }
}
