package pickupbuffer.output.records;

import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.Changes;
import pickupbuffer.avro.DestinationSummary;
import pickupbuffer.avro.HotFlight;
import pickupbuffer.avro.StoredFiles;
import pickupbuffer.avro.Summary;
import pickupbuffer.avro.Wait;
import pickupbuffer.common.Lists;
import pickupbuffer.config.RunId;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.BusyFlight;
import pickupbuffer.summary.ChangeSummary;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.DatasetSize;
import pickupbuffer.summary.DestinationOrders;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.Findings;
import pickupbuffer.summary.InputSummary;
import pickupbuffer.summary.ReducerLoad;
import pickupbuffer.summary.ResultSummary;
import pickupbuffer.summary.RunSummary;
import pickupbuffer.summary.Waits;
import pickupbuffer.summary.WeeklyWait;

/** A run's summary, as the {@code summaries} dataset and a refusal store it. */
public final class SummaryRecords {
    private SummaryRecords() {}

    public static Summary toRecord(RunSummary summary) {
        Summary record = new Summary();
        record.setRunId(summary.runId.map(RunId::toString).orElse(""));
        record.setAsOf(summary.asOf.toString());
        record.setStartedAt(summary.startedAt.toString());
        record.setSettings(ConfigRecords.toRecords(summary.settings));
        setInput(record, summary.input);
        record.setReducerRows(summary.reducerLoad.rows);
        record.setReducerMillis(summary.reducerLoad.millis);
        setResult(record, summary.result);
        record.setFindings(Lists.map(summary.findings.all, SummaryRecords::toRecord));
        record.setWarnings(summary.findings.warnings);
        record.setForced(Lists.map(summary.findings.forced, CheckCode::toString));
        record.setStoredFiles(Lists.map(summary.datasets, size -> new StoredFiles(size.name, size.files, size.bytes)));
        return record;
    }

    public static RunSummary toSummary(Summary record) {
        Optional<RunId> runId =
                record.getRunId().isEmpty() ? Optional.empty() : Optional.of(RunId.parse(record.getRunId()));
        Findings findings = new Findings(
                Lists.map(record.getFindings(), SummaryRecords::toFinding),
                record.getWarnings(),
                Lists.map(record.getForced(), CheckCode::new));
        return new RunSummary(
                runId,
                LocalDate.parse(record.getAsOf()),
                Instant.parse(record.getStartedAt()),
                ConfigRecords.toValues(record.getSettings()),
                inputOf(record),
                new ReducerLoad(record.getReducerRows(), record.getReducerMillis()),
                resultOf(record),
                findings,
                Lists.map(
                        record.getStoredFiles(),
                        size -> new DatasetSize(size.getKind(), size.getFiles(), size.getBytes())));
    }

    private static void setInput(Summary record, InputSummary input) {
        record.setOrderRows(RowRecords.toRecord(input.orderRows));
        record.setFlightRows(input.flightRows.map(RowRecords::toRecord).orElse(null));
        record.setRejectReasons(Lists.map(input.rejects, RowRecords::toRecord));
        record.setNoFlightValues(Lists.map(input.noFlightValues, RowRecords::toRecord));
        record.setFirstDate(Nullables.text(input.dates.map(Window::first)));
        record.setLastDate(Nullables.text(input.dates.map(Window::last)));
        record.setWaits(Lists.map(input.waits.rows, SummaryRecords::toRecord));
        record.setOrdersWithArrival(input.waits.ordersWithArrival);
        record.setNewestUsedDate(Nullables.text(input.newestUsedDate));
        record.setDestinations(Lists.map(
                input.destinations,
                airport ->
                        new DestinationSummary(airport.code, airport.orders, airport.outliers, airport.medianMinutes)));
    }

    private static InputSummary inputOf(Summary record) {
        Optional<Window> dates = Nullables.date(record.getFirstDate())
                .map(first -> Window.of(first, LocalDate.parse(record.getLastDate())));
        List<DestinationOrders> destinations = Lists.map(
                record.getDestinations(),
                airport -> new DestinationOrders(
                        airport.getDestination(),
                        airport.getOrders(),
                        airport.getOutliers(),
                        airport.getMedianMinutes()));
        return new InputSummary(
                RowRecords.toCounts(record.getOrderRows()),
                Optional.ofNullable(record.getFlightRows()).map(RowRecords::toCounts),
                Lists.map(record.getRejectReasons(), RowRecords::toRejectGroup),
                Lists.map(record.getNoFlightValues(), RowRecords::toCountedValue),
                dates,
                Nullables.date(record.getNewestUsedDate()),
                destinations,
                new Waits(Lists.map(record.getWaits(), SummaryRecords::toWeeklyWait), record.getOrdersWithArrival()));
    }

    private static void setResult(Summary record, ResultSummary result) {
        BasisCounts flights = new BasisCounts();
        flights.setOwn(result.flights(Basis.OWN));
        flights.setSimilar(result.flights(Basis.SIMILAR));
        flights.setTooFewOrders(result.flights(Basis.TOO_FEW_ORDERS));
        flights.setAllOutliers(result.flights(Basis.ALL_OUTLIERS));
        record.setFlights(flights);
        record.setHottestFlights(Lists.map(
                result.busiestFlights,
                busy -> new HotFlight(busy.flightNumber, busy.destination, busy.orders, busy.salts)));
        record.setChanges(result.changes.map(SummaryRecords::toRecord).orElse(null));
    }

    private static ResultSummary resultOf(Summary record) {
        Map<Basis, Long> flights = new EnumMap<>(Basis.class);
        flights.put(Basis.OWN, record.getFlights().getOwn());
        flights.put(Basis.SIMILAR, record.getFlights().getSimilar());
        flights.put(Basis.TOO_FEW_ORDERS, record.getFlights().getTooFewOrders());
        flights.put(Basis.ALL_OUTLIERS, record.getFlights().getAllOutliers());
        List<BusyFlight> busiest = Lists.map(
                record.getHottestFlights(),
                hot -> new BusyFlight(hot.getFlightNumber(), hot.getDestination(), hot.getOrders(), hot.getSalts()));
        return new ResultSummary(
                flights, busiest, Optional.ofNullable(record.getChanges()).map(SummaryRecords::toChanges));
    }

    private static Changes toRecord(ChangeSummary changes) {
        Changes record = new Changes();
        record.setPreviousDate(changes.previousDate.toString());
        record.setGained(changes.gainedBuffer);
        record.setLost(changes.lostBuffer);
        record.setMoved(changes.moved);
        record.setLargestMove(changes.largestMove.orElse(null));
        record.setSettings(changes.settings);
        return record;
    }

    private static pickupbuffer.avro.Finding toRecord(Finding finding) {
        return new pickupbuffer.avro.Finding(
                finding.check.toString(), finding.status.name(), finding.destinations, finding.message);
    }

    private static Wait toRecord(WeeklyWait week) {
        return new Wait(
                week.destination,
                week.firstDay.toString(),
                week.orders,
                week.driverWaitMinutes,
                week.passengerFirstShare);
    }

    private static WeeklyWait toWeeklyWait(Wait record) {
        return new WeeklyWait(
                record.getDestination(),
                LocalDate.parse(record.getFirstDay()),
                record.getOrders(),
                record.getDriverWaitMinutes(),
                record.getPassengerFirstShare());
    }

    private static ChangeSummary toChanges(Changes record) {
        return new ChangeSummary(
                LocalDate.parse(record.getPreviousDate()),
                record.getGained(),
                record.getLost(),
                record.getMoved(),
                Optional.ofNullable(record.getLargestMove()),
                record.getSettings());
    }

    private static Finding toFinding(pickupbuffer.avro.Finding record) {
        return new Finding(
                new CheckCode(record.getCheck()),
                Finding.Status.valueOf(record.getStatus()),
                record.getDestinations(),
                record.getMessage());
    }
}
