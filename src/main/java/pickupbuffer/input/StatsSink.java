package pickupbuffer.input;

import java.util.Arrays;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.common.text.Masking;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.input.decode.Flag;
import pickupbuffer.input.decode.TimeDecoder;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;

/** Notes in the {@link ScanStats} what the rows show, for the summary and the checks. */
final class StatsSink implements RowSink {
    private final ScanStats stats;
    private final TableDescription description;
    private final boolean zonesDiffer;
    private boolean sawTimeOutside12Hours;

    StatsSink(ScanStats stats, TableDescription description) {
        this.stats = stats;
        this.description = description;
        zonesDiffer = !description.zoneOf(Column.ACTUAL_LANDING).equals(description.zoneOf(Column.PICKUP_TIME));
    }

    @Override
    public void accepted(DecodedBatch batch, int row) {
        noteLanding(batch, row);
        if (batch.actual.kind(row) != batch.pickup.kind(row) || zonesDiffer) {
            noteMixedKinds(batch, row);
        }
        if (batch.driverArrived.isUnreadable(row)) {
            noteUnreadableArrival(batch, row);
        }
        if (!sawTimeOutside12Hours) {
            noteTimeOutside12Hours(batch, row);
        }
    }

    @Override
    public void setAside(DecodedBatch batch, int row, Outcome outcome) {
        if (outcome == Outcome.OUTSIDE_WINDOW) {
            noteLanding(batch, row);
        } else if (batch.flags().at(row) == Flag.DELETED) {
            stats.deletedRows++;
            stats.deletedRowsWithoutId += batch.ids.at(row).isEmpty() ? 1 : 0;
        } else if (outcome == Outcome.NO_FLIGHT) {
            stats.noFlightValues.add(batch.flights.maskedText(row), 1);
        }
    }

    @Override
    public void rejected(DecodedBatch batch, int row, Rejection why) {
        stats.addRejects(
                why.column.map(Column::toString).orElse(null), why.cause.words, 1, () -> why.describe(batch, row));
        if (batch.source().mayBeCutAt(row, why.column)) {
            stats.examples.put(ExampleKind.CUT_FILE, batch.source().file);
        }
    }

    private void noteLanding(DecodedBatch batch, int row) {
        stats.addDay(batch.epochDay(row));
        if (!batch.scheduled.isEmpty(row)) {
            stats.instantsOverReadings += batch.scheduled.kind(row) == TimeKind.CLOCK_READING ? -1 : 1;
        }
    }

    private void noteMixedKinds(DecodedBatch batch, int row) {
        if (batch.actual.isEmpty(row)
                || batch.pickup.isEmpty(row)
                || stats.examples.containsKey(ExampleKind.MIXED_TIME_KINDS)) {
            return;
        }
        boolean landingIsInstant = batch.actual.kind(row) == TimeKind.INSTANT;
        boolean pickupIsInstant = batch.pickup.kind(row) == TimeKind.INSTANT;
        if (!(landingIsInstant && pickupIsInstant)) {
            stats.examples.put(
                    ExampleKind.MIXED_TIME_KINDS,
                    "actual_landing holds " + description.kindOf(Column.ACTUAL_LANDING, landingIsInstant)
                            + " while pickup_time holds " + description.kindOf(Column.PICKUP_TIME, pickupIsInstant));
        }
    }

    private void noteUnreadableArrival(DecodedBatch batch, int row) {
        stats.examples.computeIfAbsent(
                ExampleKind.UNREADABLE_ARRIVAL,
                kind -> Masking.of(batch.source().cells(Column.DRIVER_ARRIVED).at(row).text));
    }

    /** A 12-hour clock shows no time before 01:00 or after 12:59. */
    private void noteTimeOutside12Hours(DecodedBatch batch, int row) {
        for (TimeDecoder times : Arrays.asList(batch.scheduled, batch.actual, batch.pickup)) {
            if (!times.isEmpty(row)) {
                int hour = Times.minuteOfDay(batch.localSeconds(row, times.instant(row))) / 60;
                sawTimeOutside12Hours |= hour < 1 || hour > 12;
            }
        }
        if (sawTimeOutside12Hours) {
            stats.examples.put(ExampleKind.TIME_OUTSIDE_12_HOURS, batch.source().file);
        }
    }
}
