package pickupbuffer.analysis.report;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import pickupbuffer.common.CountedValue;
import pickupbuffer.common.Lists;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.SettingValue;
import pickupbuffer.common.text.Words;
import pickupbuffer.config.RunId;
import pickupbuffer.config.RunSettings;
import pickupbuffer.input.table.Table;
import pickupbuffer.output.Records;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.Outcome;
import pickupbuffer.serving.Health;
import pickupbuffer.serving.Problem;
import pickupbuffer.serving.ServedDate;
import pickupbuffer.summary.BusyFlight;
import pickupbuffer.summary.DestinationOrders;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.InputSummary;
import pickupbuffer.summary.ResultSummary;
import pickupbuffer.summary.RunSummary;

/** The page's tables. The template reads these fields, and escapes every one. */
public final class Overview {
    private static final DateTimeFormatter MINUTE_IN_UTC =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The template puts this round a count. */
    public final UnaryOperator<String> number = digits -> Words.number(Long.parseLong(digits));

    public final int chartedCount = FlightList.MAX_CHARTS;
    public final LocalDate asOf;
    public final RunId runId;
    public final String status;
    public final boolean healthy;
    public final String madeAt;
    public final List<Problem> problems;

    /** What the checks found in a later run that published nothing. */
    public final List<String> refusalFindings;

    public final List<String> forced;
    public final List<String> warnings;
    public final String waits;
    public final List<String> overrides;
    public final long usedOrders;

    /** The flights that have a buffer, of all flights. */
    public final Bar covered;

    public final List<Bar> bases;

    /** The same for each airport, with its median as the detail. */
    public final List<Bar> airports;

    public final List<OutcomeBars> tables = new ArrayList<>();
    public final List<Bar> hottest;
    public final String busiestReducer;
    public final List<CountedValue> noFlightValues;
    public final List<SettingValue> given;
    public final List<SettingValue> defaults;

    Overview(ServedDate date, Health health, Instant now) throws IOException {
        RunSummary summary = date.published.summary();
        InputSummary input = summary.input;
        asOf = date.published.asOf;
        runId = date.published.run;
        madeAt = MINUTE_IN_UTC.format(now);
        problems = health.problems;
        refusalFindings = health.refused
                .map(run -> Lists.map(run.findings.all, Finding::describe))
                .orElse(Collections.emptyList());
        forced = summary.forcedMessages();
        warnings = summary.findings.warnings;
        boolean checksFoundNothing = forced.isEmpty() && warnings.isEmpty();
        healthy = health.isHealthy() && checksFoundNothing;
        if (health.isHealthy()) {
            status = summary.headline();
        } else {
            // The headline of a run with no findings would say "Healthy".
            status = checksFoundNothing
                    ? "Not healthy."
                    : "Not healthy. The run that this page shows: " + summary.headline();
        }
        waits = input.waits.describeLastWeek(asOf);
        overrides = Lists.map(date.policy.overrides, OverrideText::of);
        usedOrders = input.orderRows.of(Outcome.USED);

        ResultSummary result = summary.result;
        long flights = Stream.of(Basis.values()).mapToLong(result::flights).sum();
        covered = new Bar("flights", "", result.flights(Basis.OWN) + result.flights(Basis.SIMILAR), flights);
        bases = Lists.map(
                Arrays.asList(Basis.values()),
                basis -> new Bar(basis.name(), basis.meaning, result.flights(basis), flights));
        airports = airports(date.published.buffers(), input.destinations);

        tables.add(new OutcomeBars(Table.ORDERS, input.orderRows, input.rejects));
        input.flightRows.ifPresent(rows -> tables.add(new OutcomeBars(Table.FLIGHTS, rows, input.rejects)));
        hottest = Lists.map(result.busiestFlights, flight -> busyFlight(flight, input.orderRows.orders()));
        busiestReducer = Words.decimal(summary.reducerLoad.busiestOverMean(), 2);
        noFlightValues = input.noFlightValues;
        given = date.settings.given;
        defaults = defaults(date);
    }

    private static Bar busyFlight(BusyFlight flight, long allOrders) {
        return new Bar(flight.toString(), flight.salts > 1 ? flight.salts + " salts" : "", flight.orders, allOrders);
    }

    /** The one with the most flights first. */
    private static List<Bar> airports(Records<FlightBuffer> buffers, List<DestinationOrders> destinations)
            throws IOException {
        Map<String, Long> flights = new TreeMap<>();
        Map<String, Long> withBuffer = new HashMap<>();
        buffers.forEach(buffer -> {
            flights.merge(buffer.flight.route.destination, 1L, Long::sum);
            if (buffer.hasBuffer()) {
                withBuffer.merge(buffer.flight.route.destination, 1L, Long::sum);
            }
        });
        Map<String, String> medians = destinations.stream()
                .collect(toMap(airport -> airport.code, airport -> String.valueOf(airport.medianMinutes)));
        List<Bar> bars = Lists.map(
                flights.keySet(),
                code -> new Bar(
                        code, medians.getOrDefault(code, ""), withBuffer.getOrDefault(code, 0L), flights.get(code)));
        bars.sort(Comparator.comparingLong(bar -> -bar.whole));
        return bars;
    }

    private static List<SettingValue> defaults(ServedDate date) {
        List<SettingValue> inForce = date.settingsInForce();
        inForce.addAll(date.settings.inForce(Setting.listOf(RunSettings.MAX_REJECTED)));
        Set<String> givenNames =
                date.settings.given.stream().map(value -> value.name).collect(toSet());
        return Lists.filter(inForce, value -> !givenNames.contains(value.name));
    }
}
