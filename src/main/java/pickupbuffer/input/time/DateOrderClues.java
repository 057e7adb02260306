package pickupbuffer.input.time;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TableDescription;

/** What an input's slashed dates say about their order, from one example of each kind of date. */
public final class DateOrderClues {
    static final Set<ExampleKind> KINDS =
            Collections.unmodifiableSet(EnumSet.range(ExampleKind.DAY_FIRST_DATE, ExampleKind.AMBIGUOUS_DATE));

    private final Map<ExampleKind, String> examples;

    public DateOrderClues(Map<ExampleKind, String> examples) {
        this.examples = examples;
    }

    public DateOrderClues() {
        this(new EnumMap<>(ExampleKind.class));
    }

    /** Null for a date that reads the same both ways. With a year of two digits, a day first could be a year first. */
    static ExampleKind clueOf(int first, int second, boolean shortYear) {
        if (first == second && !shortYear) {
            return null;
        }
        if (second > 12) {
            return ExampleKind.MONTH_FIRST_DATE;
        }
        return first > 12 && !shortYear ? ExampleKind.DAY_FIRST_DATE : ExampleKind.AMBIGUOUS_DATE;
    }

    /** Keeps the first date of each kind as its example. The function describes a row's cell and place. */
    public void addAll(ParsedTimes times, IntFunction<String> example) {
        times.firstRowByClue.forEach((clue, row) -> {
            // Finding a row's line can take a moment, and an ambiguous date is shown only while nothing decides.
            if (clue != ExampleKind.AMBIGUOUS_DATE || !decided().isPresent()) {
                examples.computeIfAbsent(clue, unused -> example.apply(row));
            }
        });
    }

    void add(ParsedTime time, String example) {
        time.clue.ifPresent(clue -> examples.putIfAbsent(clue, example));
    }

    public boolean sawAny() {
        return !Collections.disjoint(examples.keySet(), KINDS);
    }

    /** Empty unless some date shows the order, and none contradicts it. */
    Optional<DateOrder> decided() {
        boolean dayFirst = examples.containsKey(ExampleKind.DAY_FIRST_DATE);
        boolean monthFirst = examples.containsKey(ExampleKind.MONTH_FIRST_DATE);
        if (dayFirst == monthFirst) {
            return Optional.empty();
        }
        return Optional.of(dayFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
    }

    /** The order to read with until the whole input has been seen. */
    public DateOrder likeliest(TableDescription description) {
        return description.dateOrder.orElse(
                examples.containsKey(ExampleKind.DAY_FIRST_DATE) ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
    }

    /** Why these dates do not decide the order, if they do not. */
    public Optional<String> doubt(TableDescription description) {
        Setting<DateOrder> option = description.settings.dateOrder;
        String dayFirst = examples.get(ExampleKind.DAY_FIRST_DATE);
        String monthFirst = examples.get(ExampleKind.MONTH_FIRST_DATE);
        if (description.dateOrder.isPresent() || decided().isPresent()) {
            return Optional.empty();
        }
        if (dayFirst != null) {
            return Optional.of("Dates in the " + description.table + " contradict each other: " + dayFirst
                    + " is day first, but " + monthFirst + " is month first. Fix the dates, or give " + option
                    + " day-first or month-first to reject those that do not fit.");
        }
        return Optional.ofNullable(examples.get(ExampleKind.AMBIGUOUS_DATE))
                .map(date -> "No date in the " + description.table + " shows the order of day, month and year in "
                        + date + ". Give " + option + " day-first, month-first or year-first.");
    }
}
