package pickupbuffer.summary;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Outcome;

/** The rows of one table, by their outcome. */
public final class OutcomeCounts {
    public static final OutcomeCounts NONE = new OutcomeCounts(outcome -> 0);

    private final Map<Outcome, Long> rows = new EnumMap<>(Outcome.class);

    public OutcomeCounts(ToLongFunction<Outcome> rowsOf) {
        for (Outcome outcome : Outcome.values()) {
            rows.put(outcome, rowsOf.applyAsLong(outcome));
        }
    }

    public long of(Outcome outcome) {
        return rows.get(outcome);
    }

    public long read() {
        return rows.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The rows that count as orders: those that are used, and the outliers. */
    public long orders() {
        return of(Outcome.USED) + outliers();
    }

    public long outliers() {
        return of(Outcome.TOO_SHORT) + of(Outcome.TOO_LONG);
    }

    public OutcomeCounts plus(OutcomeCounts other) {
        return new OutcomeCounts(outcome -> of(outcome) + other.of(outcome));
    }

    /** For example, {@code 1 too_long, 7 used}. */
    public String describe() {
        return Stream.of(Outcome.values())
                .filter(outcome -> of(outcome) > 0)
                .map(outcome -> Words.number(of(outcome)) + " " + outcome)
                .collect(joining(", "));
    }
}
