package pickupbuffer.analysis.inspect;

import com.carrotsearch.hppc.LongLongHashMap;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.common.Lists;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.RowParser;
import pickupbuffer.input.Sampler;
import pickupbuffer.input.formats.RowReader;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;

/** Watches a sample being parsed, and keeps what a user should see of its rows. */
final class SampledRows implements Sampler.Observer {
    private static final int MAX_EXAMPLES = 5;

    final List<FileLayout> layouts = new ArrayList<>();
    final List<ExampleRow> examples = new ArrayList<>();
    final Map<Outcome, Long> setAside = new EnumMap<>(Outcome.class);
    final ValueCounts statuses = new ValueCounts();

    /** The rows that are not set aside, by {@link ArrivalKey}. */
    final LongLongHashMap passedOn = new LongLongHashMap();

    private final Table table;
    private final Airports airports;
    private RowReader lastReader;

    SampledRows(Table table, Airports airports) {
        this.table = table;
        this.airports = airports;
    }

    @Override
    public void see(RowReader reader, RowParser parser, Optional<Outcome> outcome) {
        if (reader != lastReader) {
            lastReader = reader;
            addLayout(reader);
        }
        if (outcome.isPresent()) {
            setAside.merge(outcome.get(), 1L, Long::sum);
        } else {
            passedOn.addTo(parser.version.arrivalKey, 1);
        }
        if (reader.row().has(Column.STATUS) && reader.row().damage == null) {
            Cell status = reader.row().cell(Column.STATUS);
            statuses.add(status.isEmpty() ? "" : Quoting.shortened(status), 1);
        }
        // Rows outside the window serve too: a first look is often at an old export, with no --as-of.
        boolean readable = !outcome.isPresent() || outcome.get() == Outcome.OUTSIDE_WINDOW;
        if (readable && examples.size() < MAX_EXAMPLES) {
            examples.add(example(reader.row(), parser));
        }
    }

    private void addLayout(RowReader reader) {
        Map<Column, String> columns = reader.columns().found();
        List<Column> notFound = Lists.filter(table.columns(), column -> !columns.containsKey(column));
        FileLayout layout = new FileLayout(
                reader.format(),
                reader.file(),
                columns,
                notFound,
                reader.columns().unread());
        if (layouts.size() < MAX_EXAMPLES && layouts.stream().noneMatch(layout::isLike)) {
            layouts.add(layout);
        }
    }

    private ExampleRow example(Row row, RowParser parser) {
        long arrivalKey = parser.version.arrivalKey;
        int origin = airports.published(AirportCode.parse(row.cell(Column.ORIGIN)));
        String flight = origin == AirportCode.NONE
                ? ArrivalKey.text(arrivalKey)
                : airports.flight(arrivalKey, origin).toString();
        ZoneClock clock = airports.clockAt(arrivalKey);
        return new ExampleRow(
                flight,
                localTime(parser.instant(Column.SCHEDULED_LANDING, true), clock),
                localTime(parser.instant(Column.ACTUAL_LANDING, false), clock),
                localTime(parser.instant(Column.PICKUP_TIME, false), clock));
    }

    private static Optional<OffsetDateTime> localTime(long epochSeconds, ZoneClock clock) {
        if (epochSeconds == Times.NONE) {
            return Optional.empty();
        }
        ZoneOffset offset = ZoneOffset.ofTotalSeconds((int) (clock.localSeconds(epochSeconds) - epochSeconds));
        return Optional.of(Instant.ofEpochSecond(epochSeconds).atOffset(offset));
    }
}
