package pickupbuffer.jobs.durations;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.DestinationDurations;
import pickupbuffer.avro.ReducerReport;
import pickupbuffer.avro.StoredGaps;
import pickupbuffer.common.Lists;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.records.HistogramBytes;
import pickupbuffer.output.records.RowRecords;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.GapTotals;
import pickupbuffer.rules.Rules;

/** Carries each reducer's {@link DurationStats} to the driver in a side file, since Hadoop allows only 120 counters. */
public final class ReducerReports {
    private static final int FLIGHTS_REPORTED = 100;

    private ReducerReports() {}

    /** Adds up the reports of all the job's reducers. */
    public static DurationStats read(Path jobOutput, Rules rules, Configuration conf) throws IOException {
        DurationStats all = new DurationStats(rules);
        AvroFiles.forEach(
                new Path(jobOutput, DurationsJob.REDUCER_REPORTS),
                ReducerReport.class,
                conf,
                report -> addTo(all, report));
        return all;
    }

    /** The statistics are those of one reducer. */
    static ReducerReport toRecord(DurationStats stats) {
        ReducerReport record = new ReducerReport();
        record.setOrderRows(stats.reducerLoad().rows.get(0));
        record.setMillis(stats.reducerLoad().millis.get(0));
        record.setNewestUsedDay(stats.newestUsedEpochDay);
        record.setDestinations(Lists.map(stats.destinations(), ReducerReports::toRecord));
        record.setJoinedOrders(stats.joinedOrders);
        record.setNightAsRead(stats.night.asRead);
        record.setNightIfUtc(stats.night.ifUtc);
        record.setNightIfLocal(stats.night.ifLocal);
        record.setUnmatchedDays(stats.unmatchedByDay.toList());
        record.setUnmatched(Lists.map(stats.commonestFlightsWithoutLanding(FLIGHTS_REPORTED), RowRecords::toRecord));
        return record;
    }

    private static DestinationDurations toRecord(DestinationStats destination) {
        DestinationDurations record = new DestinationDurations();
        record.setDestination(destination.code);
        record.setOutliers(destination.outliers);
        record.setUnderAnHour(destination.underAnHour);
        record.setMinutes(HistogramBytes.encode(destination.minutes.finish()));
        record.setRecentMinutes(HistogramBytes.encode(destination.recentMinutes.finish()));
        record.setDays(destination.ordersByDay.toList());
        record.setWithArrival(destination.withArrival);
        record.setRecentWithArrival(destination.recentWithArrival);
        record.setLandedAsScheduled(destination.roundTimes.landedAsScheduled);
        record.setRoundAfterLanding(destination.roundTimes.roundAfterLanding);
        record.setRoundAfterSchedule(destination.roundTimes.roundAfterSchedule);
        record.setGapsByWeek(Lists.map(destination.gaps.byWeek, ReducerReports::toRecord));
        return record;
    }

    private static StoredGaps toRecord(GapTotals gaps) {
        return new StoredGaps(gaps.recorded, gaps.waited, gaps.underAMinute, gaps.waitedSeconds, gaps.loadingSeconds);
    }

    private static void addTo(DurationStats stats, ReducerReport record) {
        stats.addReducerLoad(record.getOrderRows(), record.getMillis());
        stats.newestUsedEpochDay = Math.max(stats.newestUsedEpochDay, record.getNewestUsedDay());
        for (DestinationDurations destination : record.getDestinations()) {
            addTo(stats.destination(AirportCode.parse(destination.getDestination())), destination);
        }
        stats.joinedOrders += record.getJoinedOrders();
        stats.night.asRead += record.getNightAsRead();
        stats.night.ifUtc += record.getNightIfUtc();
        stats.night.ifLocal += record.getNightIfLocal();
        stats.unmatchedByDay.addAll(record.getUnmatchedDays());
        record.getUnmatched().forEach(flight -> stats.flightsWithoutLanding.add(flight.getValue(), flight.getCount()));
    }

    private static void addTo(DestinationStats destination, DestinationDurations record) {
        destination.outliers += record.getOutliers();
        destination.underAnHour += record.getUnderAnHour();
        HistogramBytes.decodeInto(destination.minutes.finish(), record.getMinutes());
        HistogramBytes.decodeInto(destination.recentMinutes.finish(), record.getRecentMinutes());
        destination.ordersByDay.addAll(record.getDays());
        destination.withArrival += record.getWithArrival();
        destination.recentWithArrival += record.getRecentWithArrival();
        destination.roundTimes.landedAsScheduled += record.getLandedAsScheduled();
        destination.roundTimes.roundAfterLanding += record.getRoundAfterLanding();
        destination.roundTimes.roundAfterSchedule += record.getRoundAfterSchedule();
        for (int week = 0; week < record.getGapsByWeek().size(); week++) {
            addTo(destination.gaps.byWeek.get(week), record.getGapsByWeek().get(week));
        }
    }

    private static void addTo(GapTotals gaps, StoredGaps record) {
        gaps.recorded += record.getRecorded();
        gaps.waited += record.getWaited();
        gaps.underAMinute += record.getUnderAMinute();
        gaps.waitedSeconds += record.getWaitedSeconds();
        gaps.loadingSeconds += record.getLoadingSeconds();
    }
}
