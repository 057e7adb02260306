package pickupbuffer.cli.print;

import static java.util.stream.Collectors.joining;
import static pickupbuffer.cli.print.OutputColumn.number;
import static pickupbuffer.cli.print.OutputColumn.optionalNumber;
import static pickupbuffer.cli.print.OutputColumn.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.analysis.explain.Arithmetic;
import pickupbuffer.analysis.explain.Explanation;
import pickupbuffer.analysis.explain.PercentileStep;
import pickupbuffer.analysis.explain.PeriodTotal;
import pickupbuffer.analysis.explain.PoolExplanation;
import pickupbuffer.analysis.explain.Readiness;
import pickupbuffer.analysis.explain.SimilarFlight;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.lookup.Measure;
import pickupbuffer.rules.CensoredLognormal;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.GapCounts;
import pickupbuffer.rules.ReadyFit;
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
        out.add("One day", route.passedOver);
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
            route.servedReadiness.ifPresent(readiness -> out.add("", describe(readiness)));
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
        arithmetic.readiness.ifPresent(readiness -> out.add("Ready", describe(readiness)));
    }

    private List<String> describe(Readiness readiness) {
        GapCounts gaps = readiness.gaps;
        List<String> lines = new ArrayList<>();
        lines.add(Words.count(gaps.recorded, "used order") + " say when the driver arrived. In "
                + Words.number(gaps.waited) + " the driver waited. The other " + Words.number(gaps.didNotWait())
                + " were picked up within " + rules.gaps.toleranceMinutes
                + " minutes, and may have been ready sooner.");
        if (!readiness.fit.isPresent()) {
            lines.add("An earlier release stored these figures, which are shown unchecked: "
                    + readyFigures(readiness.figures));
            return lines;
        }
        ReadyFit fit = readiness.fit.get();
        CensoredLognormal curve = fit.endOfLoading;
        lines.add("The end of loading is fitted as a lognormal in minutes, with mu " + Words.decimal(curve.mu, 4)
                + " and sigma " + Words.decimal(curve.sigma, 4) + ". Its mean, exp(mu + sigma^2 / 2), is "
                + Words.decimal(curve.mean() * 60, 1) + " s.");
        lines.add("Less " + Words.decimal(fit.loadingSeconds, 1) + " s of loading, that is " + fit.meanSeconds()
                + " s: " + readyFigures(readiness.figures));
        return lines;
    }

    private static String readyFigures(Figures figures) {
        Map<Statistic, Integer> ready = figures.allReadyMinutes();
        return ready.keySet().stream()
                .sorted(Comparator.comparingInt(statistic -> statistic.percent.orElse(0)))
                .map(statistic -> Measure.ofReadiness(statistic) + " is " + ready.get(statistic))
                .collect(joining(", ", "", "."));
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
