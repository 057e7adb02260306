package pickupbuffer.analysis;

import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.avro.ValueCount;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.RowParser;
import pickupbuffer.input.Sampler;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.formats.RowReader;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.plan.InputFiles;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.pipeline.checks.Outcomes;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Statuses;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** Samples a table as a run would, and gathers what a user should check before trusting one. */
public final class Inspection implements Sampler.Observer {
    private static final int ROWS_SAMPLED = 100_000;
    private static final int MAX_EXAMPLES = 5;
    private static final int MAX_LISTED = 8;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ssxxx", Locale.ROOT);

    private final TableDescription options;
    private final RunConfig config;
    private final TableProfile found = new TableProfile();
    private final ValueCounts statuses = new ValueCounts();
    private final LongLongHashMap rowsByKey = new LongLongHashMap();
    private RowReader lastReader;

    private Inspection(TableDescription options, RunConfig config) {
        this.options = options;
        this.config = config;
        EnumSet.range(Outcome.EXCLUDED, Outcome.OUTSIDE_WINDOW).forEach(outcome -> found.setAside.put(outcome, 0L));
    }

    public static TableProfile of(TableDescription options, RunConfig config, Configuration conf)
            throws IOException, InterruptedException {
        Window window = config.rules.periods.window();
        PlannedTable table = new InputFiles(options, window, conf).plan();
        new Sampler(options, table, config, window, conf).guessDateOrder(ROWS_SAMPLED);
        Sampler sampler = new Sampler(options, table, config, window, conf);
        Inspection inspection = new Inspection(options, config);
        ScanStats stats = sampler.read(ROWS_SAMPLED, inspection);

        stats.requireAllColumns();
        TableProfile found = inspection.found;
        found.table = options.table.toString();
        found.files = table.getFiles().size();
        found.bytes = ScanPlans.bytes(table);
        found.partitionsSkipped = table.getSkippedPartitions();

        found.sawEveryRow = sampler.sawEveryRow;
        found.window = options.table == Table.ORDERS ? window.toString() : null;
        inspection.addStats(stats);
        inspection.addHotKeys();
        return found;
    }

    @Override
    public void see(RowReader reader, RowParser parser, Optional<Outcome> setAside) {
        if (reader != lastReader) {
            lastReader = reader;
            addLayout(reader);
        }
        found.rows++;
        setAside.ifPresent(outcome -> found.setAside.merge(outcome, 1L, Long::sum));
        if (!setAside.isPresent()) {
            rowsByKey.addTo(parser.version.key, 1);
        }
        if (reader.row().has(Column.STATUS) && reader.row().damage == null) {
            Cell status = reader.row().cell(Column.STATUS);
            statuses.add(status.isEmpty() ? "" : Quoting.shortened(status), 1);
        }
        // Rows outside the window serve too: a first look is often at an old export, with no --as-of.
        if (found.examples.size() < MAX_EXAMPLES
                && setAside.map(Outcome.OUTSIDE_WINDOW::equals).orElse(true)) {
            found.examples.add(example(reader.row(), parser));
        }
    }

    private void addLayout(RowReader reader) {
        TableProfile.Layout layout = new TableProfile.Layout();
        layout.format = reader.format();
        layout.exampleFile = reader.file();
        layout.columns = reader.columns().found();
        layout.notRead = reader.columns().unread();
        layout.notFound = new ArrayList<>(options.table.columns());
        layout.notFound.removeIf(reader.row()::has);
        Predicate<TableProfile.Layout> same =
                known -> known.format.equals(layout.format) && known.columns.equals(layout.columns);
        if (found.layouts.size() < MAX_EXAMPLES && found.layouts.stream().noneMatch(same)) {
            found.layouts.add(layout);
        }
    }

    private void addStats(ScanStats stats) {
        found.dates = stats.days().map(Window::toString).orElse(null);
        if (stats.clues.sawAny()) {
            found.dateOrder = stats.clues.doubt(options).orElse(Values.spelling(stats.clues.likeliest(options)));
        }
        statuses.commonest(MAX_LISTED).forEach(status -> found.statuses.add(describe(status)));
        for (ValueCount value : stats.noFlightValues.commonest(MAX_LISTED)) {
            found.noFlightValues.add(new TableProfile.Value(value, null));
        }
        stats.rejectReasons().forEach(reason -> found.rejects.add(Outcomes.describe(reason)));
        if (!stats.faults.isEmpty()) {
            found.warnings.add("A part could not be read alone, so a run would read its file in one piece: "
                    + stats.faults.get(0).getMessage());
        }
        if (options.table == Table.ORDERS) {
            found.warnings.addAll(stats.missingColumns(!stats.examples.containsKey(ExampleKind.FILE_WITHOUT_IDS)));
            stats.unreadableArrivals().ifPresent(found.warnings::add);
        }
    }

    /** Shows a status that means completed. Any other is masked, since it could be a passenger's details. */
    private TableProfile.Value describe(ValueCount status) {
        Statuses.Meaning meaning =
                new Statuses(config.settings.all(RuleSettings.COMPLETED_STATUS)).of(status.getValue());
        String shown = meaning == Statuses.Meaning.COMPLETED ? status.getValue() : Masking.of(status.getValue());
        return new TableProfile.Value(new ValueCount(shown, status.getCount()), Values.spelling(meaning));
    }

    private void addHotKeys() {
        long total = Arrays.stream(rowsByKey.values().toArray()).sum();
        for (long key : ValueCounts.busiestKeys(rowsByKey, MAX_LISTED)) {
            TableProfile.HotKey hot = new TableProfile.HotKey();
            hot.flightNumber = FlightNumber.text(ArrivalKey.flightNumber(key));
            hot.destination = AirportCode.text(ArrivalKey.destination(key));
            hot.share = (double) rowsByKey.get(key) / (double) total;
            found.hotKeys.add(hot);
        }
    }

    private TableProfile.Example example(Row row, RowParser parser) {
        long key = parser.version.key;
        Flight flight =
                config.airports.flight(key, config.airports.published(AirportCode.parse(row.cell(Column.ORIGIN))));
        ZoneClock clock = config.airports.clockAt(key);
        long actual = parser.instant(Column.ACTUAL_LANDING, false);
        long pickup = parser.instant(Column.PICKUP_TIME, false);
        TableProfile.Example example = new TableProfile.Example();
        example.flight = flight.origin.isEmpty() ? flight.number + " to " + flight.destination : flight.toString();
        example.scheduledLanding = atDestination(parser.instant(Column.SCHEDULED_LANDING, true), clock);
        example.actualLanding = atDestination(actual, clock);
        example.pickupTime = atDestination(pickup, clock);
        example.minutes =
                actual == Times.NONE || pickup == Times.NONE ? null : Rounding.NEAREST.minutes(pickup - actual);
        return example;
    }

    private static String atDestination(long instant, ZoneClock clock) {
        return instant == Times.NONE
                ? null
                : TIME.format(Instant.ofEpochSecond(instant)
                        .atOffset(ZoneOffset.ofTotalSeconds((int) (clock.reading(instant) - instant))));
    }
}
