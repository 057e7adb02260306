package pickupbuffer.analysis;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.avro.ExampleRow;
import pickupbuffer.avro.FileLayout;
import pickupbuffer.avro.HotKey;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.avro.SeenValue;
import pickupbuffer.avro.TableProfile;
import pickupbuffer.avro.ValueCount;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.ValueCounts;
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
    private final ValueCounts statuses = new ValueCounts();
    private final LongLongHashMap rowsByKey = new LongLongHashMap();
    private TableProfile found;
    private RowReader lastReader;

    public Inspection(TableDescription options, RunConfig config) {
        this.options = options;
        this.config = config;
    }

    public TableProfile sample(Configuration conf) throws IOException, InterruptedException {
        Window window = config.rules.periods.window;
        PlannedTable table = new InputFiles(options, window, conf).plan();
        found = TableProfile.newBuilder()
                .setTable(options.table.toString())
                .setFiles(table.getFiles().size())
                .setBytes(ScanPlans.bytes(table))
                .setPartitionsSkipped(table.getSkippedPartitions())
                .setWindow(options.table == Table.ORDERS ? window.toString() : null)
                .build();
        new Sampler(options, table, config, window, conf).guessDateOrder(ROWS_SAMPLED);
        Sampler sampler = new Sampler(options, table, config, window, conf);
        addStats(sampler.read(ROWS_SAMPLED, this));
        found.setSawEveryRow(sampler.sawEveryRow);
        return found;
    }

    @Override
    public void see(RowReader reader, RowParser parser, Optional<Outcome> setAside) {
        if (reader != lastReader) {
            lastReader = reader;
            addLayout(reader);
        }
        String count = setAside.map(Outcome::toString).orElse("passed_on");
        found.put(count, (Long) found.get(count) + 1);
        found.setRows(found.getRows() + 1);
        if (!setAside.isPresent()) {
            rowsByKey.addTo(parser.version.key, 1);
        }
        if (reader.row().has(Column.STATUS) && reader.row().damage == null) {
            Cell status = reader.row().cell(Column.STATUS);
            statuses.add(status.isEmpty() ? "" : Quoting.shortened(status), 1);
        }
        // Rows outside the window serve too: a first look is often at an old export, with no --as-of.
        boolean readable = setAside.map(Outcome.OUTSIDE_WINDOW::equals).orElse(true);
        if (readable && found.getExamples().size() < MAX_EXAMPLES) {
            found.getExamples().add(example(reader.row(), parser));
        }
    }

    private void addLayout(RowReader reader) {
        Map<String, String> columns = new LinkedHashMap<>();
        reader.columns().found().forEach((ours, theirs) -> columns.put(ours.toString(), theirs));
        List<String> notFound =
                options.table.columns().stream().map(Column::toString).collect(toList());
        notFound.removeAll(columns.keySet());
        List<FileLayout> layouts = found.getLayouts();
        Predicate<FileLayout> same = known ->
                known.getFormat().equals(reader.format()) && known.getColumns().equals(columns);
        if (layouts.size() < MAX_EXAMPLES && layouts.stream().noneMatch(same)) {
            List<String> notRead = reader.columns().unread();
            layouts.add(new FileLayout(reader.format(), reader.file(), columns, notFound, notRead));
        }
    }

    private void addStats(ScanStats stats) {
        stats.requireAllColumns();
        found.setDates(stats.days().map(Window::toString).orElse(null));
        if (stats.clues.sawAny()) {
            found.setDateOrder(stats.clues.doubt(options).orElse(Values.spelling(stats.clues.likeliest(options))));
        }
        statuses.commonest(MAX_LISTED).forEach(status -> found.getStatuses().add(describe(status)));
        for (ValueCount seen : stats.noFlightValues.commonest(MAX_LISTED)) {
            found.getNoFlightValues().add(new SeenValue(seen.getValue(), seen.getCount(), null));
        }
        for (long key : ValueCounts.busiestKeys(rowsByKey, MAX_LISTED)) {
            Flight flight = config.airports.flight(key, AirportCode.NONE);
            double share = (double) rowsByKey.get(key) / (double) found.getPassedOn();
            found.getHotKeys().add(new HotKey(flight.number, flight.destination, share));
        }
        stats.rejectReasons().forEach(reason -> found.getRejects().add(Outcomes.describe(reason)));
        List<String> warnings = found.getWarnings();
        if (!stats.faults.isEmpty()) {
            String fault = stats.faults.get(0).getMessage();
            warnings.add("A part could not be read alone, so a run would read its file in one piece: " + fault);
        }
        if (options.table == Table.ORDERS) {
            warnings.addAll(stats.missingColumns(!stats.examples.containsKey(ExampleKind.FILE_WITHOUT_IDS)));
            stats.unreadableArrivals().ifPresent(warnings::add);
        }
    }

    /** Shows a status that means completed. Any other is masked, since it could be a passenger's details. */
    private SeenValue describe(ValueCount status) {
        Statuses.Meaning meaning =
                new Statuses(config.settings.all(RuleSettings.COMPLETED_STATUS)).of(status.getValue());
        String shown = meaning == Statuses.Meaning.COMPLETED ? status.getValue() : Masking.of(status.getValue());
        return new SeenValue(shown, status.getCount(), Values.spelling(meaning));
    }

    private ExampleRow example(Row row, RowParser parser) {
        long key = parser.version.key;
        int origin = config.airports.published(AirportCode.parse(row.cell(Column.ORIGIN)));
        long actual = parser.instant(Column.ACTUAL_LANDING, false);
        long pickup = parser.instant(Column.PICKUP_TIME, false);
        return new ExampleRow(
                origin == AirportCode.NONE
                        ? ArrivalKey.text(key)
                        : config.airports.flight(key, origin).toString(),
                atDestination(parser.instant(Column.SCHEDULED_LANDING, true), key),
                atDestination(actual, key),
                atDestination(pickup, key),
                actual == Times.NONE || pickup == Times.NONE ? null : Rounding.NEAREST.minutes(pickup - actual));
    }

    private String atDestination(long instant, long key) {
        if (instant == Times.NONE) {
            return null;
        }
        int offset = (int) (config.airports.clockAt(key).reading(instant) - instant);
        return TIME.format(Instant.ofEpochSecond(instant).atOffset(ZoneOffset.ofTotalSeconds(offset)));
    }
}
