package pickupbuffer.sample;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.input.RowParser;
import pickupbuffer.input.ValueCounts;
import pickupbuffer.input.Vocabulary;
import pickupbuffer.input.files.RowReader;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.problem.Quoting;
import pickupbuffer.records.Outcomes;
import pickupbuffer.reference.ZoneClock;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Times;
import pickupbuffer.settings.Values;

/** What {@code inspect} gathers from a sample: layouts, outcomes, statuses, and a few rows as they were understood. */
public final class Inspection implements Sampler.Observer {
    private static final int EXAMPLES = 5;
    private static final int MOST_LAYOUTS = 5;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ssxxx", Locale.ROOT);

    /** A format and its matched columns, which many files may share. */
    public static final class Layout {
        public final String format;
        public final Map<Column, String> columns;
        public final String exampleFile;

        private Layout(RowReader reader) {
            format = reader.format();
            columns = reader.columns();
            exampleFile = reader.file();
        }
    }

    private final TableOptions options;
    private final Vocabulary vocabulary;
    private final List<Layout> layouts = new ArrayList<>();
    private final Map<Outcome, Long> outcomes = new EnumMap<>(Outcome.class);
    private final ValueCounts statuses = new ValueCounts();
    private final List<List<Object>> examples = new ArrayList<>();
    private RowReader lastReader;

    public Inspection(TableOptions options, Vocabulary vocabulary) {
        this.options = options;
        this.vocabulary = vocabulary;
    }

    @Override
    public void see(RowReader reader, RowParser parser, Outcome outcome) {
        if (reader != lastReader) {
            lastReader = reader;
            if (layouts.size() < MOST_LAYOUTS
                    && layouts.stream()
                            .noneMatch(known ->
                                    known.format.equals(reader.format()) && known.columns.equals(reader.columns()))) {
                layouts.add(new Layout(reader));
            }
        }
        outcomes.merge(outcome, 1L, Long::sum);
        if (reader.row().has(Column.STATUS) && reader.row().damage() == null) {
            statuses.add(Quoting.shortened(reader.row().cell(Column.STATUS)), 1);
        }
        // Rows outside the window count too: a first look is often at an old export, with no --as-of.
        if (examples.size() < EXAMPLES && (outcome == Outcome.USED || outcome == Outcome.OUTSIDE_WINDOW)) {
            examples.add(example(reader.row(), parser));
        }
    }

    public List<Layout> layouts() {
        return layouts;
    }

    public RowCounts rows() {
        return Outcomes.count(outcome -> outcomes.getOrDefault(outcome, 0L));
    }

    /** The commonest, each with what it is taken to mean. */
    public String statuses(int most) {
        return statuses.commonest(most).stream()
                .map(status -> String.format(
                        Locale.ROOT,
                        "%s %,d (%s)",
                        Quoting.quoted(status.getValue()),
                        status.getCount(),
                        Values.spelling(vocabulary.rules.statuses.of(status.getValue()))
                                .replace('-', ' ')))
                .collect(joining(", "));
    }

    public List<String> exampleHeadings() {
        List<String> all = Arrays.asList("flight", "scheduled_landing", "actual_landing", "pickup_time", "minutes");
        return options.table == Table.ORDERS ? all : all.subList(0, 3);
    }

    public List<List<Object>> examples() {
        return examples;
    }

    private List<Object> example(Row row, RowParser parser) {
        Flight flight = vocabulary.airports.flight(
                parser.key(), vocabulary.airports.published(AirportCode.parse(row.cell(Column.ORIGIN))));
        ZoneClock clock =
                vocabulary.airports.find(ArrivalKey.destination(parser.key())).clock();
        long actual = parser.instant(Column.ACTUAL_LANDING, false);
        long pickup = parser.instant(Column.PICKUP_TIME, false);
        return Arrays.asList(
                flight.origin.isEmpty() ? flight.number + " to " + flight.destination : flight.toString(),
                atDestination(parser.instant(Column.SCHEDULED_LANDING, true), clock),
                atDestination(actual, clock),
                atDestination(pickup, clock),
                actual == Times.NONE || pickup == Times.NONE ? null : Rounding.NEAREST.minutes(pickup - actual));
    }

    private static String atDestination(long instant, ZoneClock clock) {
        return instant == Times.NONE
                ? null
                : TIME.format(Instant.ofEpochSecond(instant)
                        .atOffset(ZoneOffset.ofTotalSeconds((int) (clock.reading(instant) - instant))));
    }
}
