package pickupbuffer.cli.print;

import static pickupbuffer.cli.print.OutputColumn.number;
import static pickupbuffer.cli.print.OutputColumn.optionalNumber;
import static pickupbuffer.cli.print.OutputColumn.text;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.analysis.explain.Arithmetic;
import pickupbuffer.analysis.explain.Explanation;
import pickupbuffer.analysis.explain.PercentileStep;
import pickupbuffer.analysis.explain.PeriodTotal;
import pickupbuffer.analysis.explain.PoolExplanation;
import pickupbuffer.analysis.explain.SimilarFlight;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Statistic;
import pickupbuffer.serving.ServedDate;

/** What {@code explain} prints for a terminal. */
public final class ExplanationText {
    private static final List<OutputColumn<SimilarFlight>> SIMILAR = Arrays.asList(
            text("flight", other -> other.flightNumber),
            text("scheduled", other -> other.scheduledTime),
            number("orders", other -> other.orders));

    private static final List<OutputColumn<PeriodTotal>> PERIODS = Arrays.asList(
            text("from", period -> period.dates.first()),
            text("to", period -> period.dates.last()),
            number("used", period -> period.used),
            number("sum (s)", period -> period.sumSeconds),
            number("weight", period -> period.weight),
            optionalNumber("share (%)", period -> period.sharePercent),
            number("too short", period -> period.tooShort),
            number("too long", period -> period.tooLong));

    private static final List<OutputColumn<PercentileStep>> PERCENTILES = Arrays.asList(
            number("share (%)", step -> step.percent),
            number("minutes", step -> step.minutes),
            number("weight needed", step -> step.weightNeeded),
            number("within them", step -> step.weightWithin),
            number("a minute sooner", step -> step.weightAMinuteSooner));

    private final Rules rules;
    private final Paragraphs out = new Paragraphs();

    private ExplanationText(Rules rules) {
        this.rules = rules;
    }

    /** There is an explanation for each route of the flight number. */
    public static String of(List<Explanation> routes, ServedDate date) {
        ExplanationText all = new ExplanationText(date.config.rules);
        routes.forEach(all::addRoute);
        all.out.add("Settings", Quoting.printable(StringUtils.join(date.settingsInForce(), " ")));
        all.out.add("Run", date.published.run.toString());
        return all.out.toString();
    }

    private void addRoute(Explanation route) {
        PoolExplanation own = route.own;
        FlightBuffer buffer = own.buffer;
        String result = buffer.figures
                .map(figures -> "a buffer of " + figures.bufferMinutes() + " minutes")
                .orElse("no buffer");
        out.addLine(
                buffer.flight + ", scheduled " + buffer.scheduledTime + ": " + result + " (" + buffer.basis + ")\n");
        out.add("Served", Quoting.printable(route.served));
        out.add("Why", own.reasons);
        out.add("Similar", TextTable.of(SIMILAR, own.similarFlights));
        out.add("Periods", TextTable.of(PERIODS, own.periods));
        out.add(
                "Outliers",
                buffer.poolSize.outliers + " removed, for being under " + rules.minMinutes + " or over "
                        + rules.maxMinutes + " minutes");
        own.arithmetic.ifPresent(arithmetic -> addArithmetic(arithmetic, own));
        if (!route.servedPeriods.isEmpty()) {
            out.add("Its " + route.recommendation.source, TextTable.of(PERIODS, route.servedPeriods));
            out.add("", "The mean of its pickups is " + quotient(route.servedPeriods) + " s.");
        }
        out.addLine("");
    }

    private void addArithmetic(Arithmetic arithmetic, PoolExplanation own) {
        String sums = arithmetic.weightedSeconds.toPlainString() + " / " + arithmetic.weightedCount.toPlainString();
        String rounding = rules.rounding == Rounding.NEAREST ? "to the nearest" : Values.spelling(rules.rounding);
        out.add("Buffer", quotient(own.periods));
        out.add("", "= " + sums + " = " + arithmetic.figures.bufferSeconds + " s, cut to whole seconds");
        out.add("", "= " + arithmetic.figures.bufferMinutes() + " minutes, rounded " + rounding);
        out.add("Percentiles", TextTable.of(PERCENTILES, arithmetic.percentiles));
        arithmetic.readyCurve.ifPresent(curve -> addReadiness(curve, arithmetic, own.buffer.poolSize));
    }

    private void addReadiness(ReadyCurve curve, Arithmetic arithmetic, PoolSize size) {
        out.add(
                "Ready",
                size.readySamples + " used orders say when the driver arrived. " + arithmetic.pickedUpAtArrival
                        + " were picked up within " + rules.readiness.toleranceMinutes
                        + " minutes of it, and may have been ready sooner.");
        out.add(
                "",
                "The curve's mean is " + Words.decimal(curve.curveMeanSeconds(), 1) + " s. Less "
                        + Words.decimal(curve.roundingSeconds, 1) + " s for rounding up to minutes, that is "
                        + curve.meanSeconds() + " s: ready_minutes is "
                        + arithmetic.figures.readyMinutes(Statistic.MEAN).get() + ", and ready_p80_minutes is "
                        + arithmetic.figures.readyMinutes(Statistic.P80).get() + ". --json has the curve.");
    }

    /** The weighted average, written out. */
    private static String quotient(List<PeriodTotal> periods) {
        StringJoiner seconds = new StringJoiner(" + ", "(", ")");
        StringJoiner counts = new StringJoiner(" + ", "(", ")");
        for (PeriodTotal period : periods) {
            seconds.add(period.weight.toPlainString() + " x " + period.sumSeconds);
            counts.add(period.weight.toPlainString() + " x " + period.used);
        }
        return seconds + " / " + counts;
    }
}
