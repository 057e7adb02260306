package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import pickupbuffer.avro.Finding;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.settings.Settings;

/** Records what the checks find in the summary, and then refuses the run or lets it go on. */
public final class CheckResults {

    /** What became of something that a check found. */
    public enum Status {
        REFUSED,
        FORCED,
        /** The previous date showed the same, and it can be true of good data. */
        KNOWN,
        /** It is below the check's limit. */
        WARNED;

        static Status of(boolean overTheLimit) {
            return overTheLimit ? REFUSED : WARNED;
        }

        public boolean is(Finding finding) {
            return name().equals(finding.getStatus());
        }
    }

    private final Settings settings;
    private final Summary summary;

    public CheckResults(Settings settings, Summary summary) {
        this.settings = settings;
        this.summary = summary;
    }

    /** Names every check that failed, in the order that they were applied: causes before their effects. */
    public void requirePassed() {
        List<Finding> failed =
                summary.getFindings().stream().filter(Status.REFUSED::is).collect(toList());
        if (failed.isEmpty()) {
            return;
        }
        String message = failed.stream().map(Finding::getMessage).collect(joining("\n"));
        if (failed.stream().noneMatch(Check.NOTHING_RECENT::found)) {
            message += "\nIf the input is right after all, give --force.";
        }

        throw new RefusedException(message, summary);
    }

    void add(Check check, Status status, String message) {
        add(check, status, Collections.emptyList(), message);
    }

    /** A refusal becomes a forced check if the user gave {@code --force}. */
    void add(Check check, Status status, Collection<String> destinations, String message) {
        boolean forced = status == Status.REFUSED && check != Check.NOTHING_RECENT && settings.get(RunSettings.FORCE);
        String stored = (forced ? Status.FORCED : status).name();
        summary.getFindings().add(new Finding(check.toString(), stored, new ArrayList<>(destinations), message));
        if (forced && !summary.getForced().contains(check.toString())) {
            summary.getForced().add(check.toString());
        } else if (status != Status.REFUSED) {
            summary.getWarnings().add(message);
        }
    }

    public void warn(Check check, String message) {
        add(check, Status.WARNED, message);
    }

    /** For example, {@code If you have left it, add to --ignore-days: DEN,,,,closed}. */
    static String ignoreAdvice(String condition, Stream<String> lines) {
        return " If " + condition + ", add to --ignore-days, under airport,flight_number,first_day,last_day,note: "
                + lines.limit(10).collect(joining(" and "));
    }

    static String closedAdvice(Collection<String> airports) {
        Stream<String> lines = airports.stream().map(code -> code + ",,,,closed");
        return airports.isEmpty() ? "" : ignoreAdvice("you have left an airport", lines);
    }
}
