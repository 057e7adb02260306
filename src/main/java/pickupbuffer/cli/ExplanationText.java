package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import pickupbuffer.analysis.Explanation;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Rules;

/** One route's explanation, for a terminal. */
final class ExplanationText {
    private final Explanation route;
    private final Rules rules;

    ExplanationText(Explanation route, Rules rules) {
        this.route = route;
        this.rules = rules;
    }

    @Override
    public String toString() {
        Paragraphs text = new Paragraphs();
        text.addLine(route.flightNumber + " " + route.origin + "-" + route.destination + ", scheduled "
                + route.scheduledTime
                + ": " + (route.bufferMinutes == null ? "no buffer" : "a buffer of " + route.bufferMinutes + " minutes")
                + " ("
                + route.basis + ")\n");
        text.add("Served", Quoting.printable(route.served));
        text.add("Why", route.reasons);
        if (!route.similarFlights.isEmpty()) {
            TextTable similar = new TextTable("flight", "scheduled", "orders");
            route.similarFlights.forEach(
                    flight -> similar.addRow(flight.flightNumber, flight.scheduledTime, flight.orders));
            text.add("Similar", similar);
        }
        text.add("Periods", table(route.periods));
        text.add(
                "Outliers",
                route.periods.stream()
                                .mapToLong(period -> period.tooShort + period.tooLong)
                                .sum() + " removed, for being under " + rules.minMinutes + " or over "
                        + rules.maxMinutes + " minutes");
        if (route.bufferMinutes != null) {
            addArithmetic(text);
        }
        if (route.ready != null) {
            addReadiness(route.ready, text);
        }

        if (!route.servedPeriods.isEmpty()) {
            text.add("Its " + route.recommended.source, table(route.servedPeriods));
            text.add("", "The mean of its pickups is " + quotient(route.servedPeriods) + " s.");
        }
        return text.toString();
    }

    private void addArithmetic(Paragraphs text) {
        text.add(
                "Buffer",
                Arrays.asList(
                        quotient(route.periods),
                        "= " + route.weightedSeconds.toPlainString() + " / " + route.weightedCount.toPlainString()
                                + " = " + route.bufferSeconds + " s, cut to whole seconds",
                        "= " + route.bufferMinutes + " minutes, rounded "
                                + (rules.rounding == Rounding.NEAREST
                                        ? "to the nearest"
                                        : Values.spelling(rules.rounding))));
        TextTable percentiles =
                new TextTable("share (%)", "minutes", "weight needed", "within them", "a minute sooner");
        route.percentiles.forEach(line -> percentiles.addRow(
                line.percent, line.minutes, line.weightNeeded, line.weightWithin, line.weightAMinuteSooner));
        text.add("Percentiles", percentiles);
    }

    private static TextTable table(List<Explanation.Period> periods) {
        TextTable table =
                new TextTable("from", "to", "used", "sum (s)", "weight", "share (%)", "too short", "too long");
        periods.forEach(period -> table.addRow(
                period.firstDay,
                period.lastDay,
                period.count,
                period.sumSeconds,
                period.weight,
                period.sharePercent,
                period.tooShort,
                period.tooLong));
        return table;
    }

    private static String quotient(List<Explanation.Period> periods) {
        return terms(periods, period -> period.sumSeconds) + " / " + terms(periods, period -> period.count);
    }

    private static String terms(List<Explanation.Period> periods, ToLongFunction<Explanation.Period> figure) {
        return periods.stream()
                .map(period -> period.weight.toPlainString() + " x " + figure.applyAsLong(period))
                .collect(joining(" + ", "(", ")"));
    }

    private void addReadiness(Explanation.Readiness ready, Paragraphs text) {
        text.add(
                "Ready",
                Arrays.asList(
                        ready.samples + " used orders say when the driver arrived. " + ready.pickedUpAtArrival
                                + " were picked up within " + rules.readiness.toleranceMinutes
                                + " minutes of it, and may have been ready sooner.",
                        "The curve's mean is " + Words.decimal(ready.curveMeanSeconds, 1) + " s. Less "
                                + Words.decimal(ready.roundingSeconds, 1)
                                + " s for rounding up to minutes, that is " + ready.readySeconds
                                + " s: ready_minutes is " + ready.readyMinutes
                                + ", and ready_p80_minutes is " + ready.readyP80Minutes + ". --json has the curve."));
    }
}
