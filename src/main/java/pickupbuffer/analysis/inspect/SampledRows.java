package pickupbuffer.analysis.inspect;

import com.carrotsearch.hppc.LongLongHashMap;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.common.Lists;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.Rejection;
import pickupbuffer.input.Sampler;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.input.formats.BatchReader;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Condition;
import pickupbuffer.input.table.MissingColumnException;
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

    /** For each {@code --where}, the rows that fail it. */
    final Map<Condition, Long> failing = new LinkedHashMap<>();

    /** The rows that are not set aside, by {@link ArrivalKey}. */
    final LongLongHashMap passedOn = new LongLongHashMap();

    /** Of the first JSON file that lacks a column. That is allowed if another file has them all. */
    Optional<MissingColumnException> firstRefusal = Optional.empty();

    private final Table table;
    private final Airports airports;
    private BatchReader reader;
    private RowBatch lastBatch;

    SampledRows(Table table, Airports airports) {
        this.table = table;
        this.airports = airports;
    }

    @Override
    public void opened(BatchReader next) {
        reader = next;
    }

    @Override
    public void accepted(DecodedBatch batch, int row) {
        see(batch.source(), row);
        countFailedConditions(batch, row);
        passedOn.addTo(batch.arrivalKey(row), 1);
        addExample(batch, row);
    }

    @Override
    public void setAside(DecodedBatch batch, int row, Outcome outcome) {
        see(batch.source(), row);
        countFailedConditions(batch, row);
        setAside.merge(outcome, 1L, Long::sum);
        // Rows outside the window serve too: a first look is often at an old export, with no --as-of.
        if (outcome == Outcome.OUTSIDE_WINDOW) {
            addExample(batch, row);
        }
    }

    @Override
    public void rejected(DecodedBatch batch, int row, Rejection why) {
        setAside(batch, row, Outcome.REJECTED);
    }

    private void see(RowBatch batch, int row) {
        if (batch != lastBatch) {
            lastBatch = batch;
            addLayout();
        }
        if (batch.has(Column.STATUS) && !batch.isDamaged(row)) {
            Cell status = batch.cells(Column.STATUS).at(row);
            statuses.add(status.isEmpty() ? "" : Quoting.shortened(status.text), 1);
        }
    }

    private void countFailedConditions(DecodedBatch batch, int row) {
        for (Condition condition : batch.conditions().all()) {
            boolean fails =
                    !batch.source().isDamaged(row) && !batch.conditions().holds(condition, row);
            failing.merge(condition, fails ? 1L : 0L, Long::sum);
        }
    }

    private void addExample(DecodedBatch batch, int row) {
        if (examples.size() < MAX_EXAMPLES) {
            examples.add(example(batch, row));
        }
    }

    private void addLayout() {
        if (!firstRefusal.isPresent()) {
            firstRefusal = reader.columns().refusal(reader.file(), true, "");
        }
        Map<Column, String> columns = reader.columns().found();
        List<Column> notFound = Lists.filter(
                table.columns(), column -> !columns.containsKey(column) && column != Column.FIVETRAN_ACTIVE);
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

    private ExampleRow example(DecodedBatch batch, int row) {
        long arrivalKey = batch.arrivalKey(row);
        int origin = batch.origins.at(row).code;
        String flight = origin == AirportCode.NONE
                ? ArrivalKey.text(arrivalKey)
                : airports.flight(arrivalKey, origin).toString();
        ZoneClock clock = airports.clockAt(arrivalKey);
        return new ExampleRow(
                flight,
                localTime(batch.scheduled.instant(row), clock),
                localTime(batch.actual.instant(row), clock),
                localTime(batch.pickup.instant(row), clock));
    }

    private static Optional<OffsetDateTime> localTime(long epochSeconds, ZoneClock clock) {
        if (epochSeconds == Times.NONE) {
            return Optional.empty();
        }
        ZoneOffset offset = ZoneOffset.ofTotalSeconds((int) (clock.localSeconds(epochSeconds) - epochSeconds));
        return Optional.of(Instant.ofEpochSecond(epochSeconds).atOffset(offset));
    }
}
