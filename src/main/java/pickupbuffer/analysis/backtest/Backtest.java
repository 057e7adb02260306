package pickupbuffer.analysis.backtest;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOTriConsumer;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.avro.Served;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.output.Records;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.pipeline.BacktestScan;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Window;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.Serving;
import pickupbuffer.serving.ServingTable;
import pickupbuffer.serving.Source;
import pickupbuffer.serving.Target;
import pickupbuffer.serving.TotalsByRoute;

/** Compares ways of choosing minutes on the same later orders, one as-of date at a time. */
public final class Backtest {
    private final RunConfig config;
    private final BacktestScan scan;
    private final Lookup baseline;
    private final Serving serving;

    public Backtest(RunConfig config, BacktestScan scan, List<MinutesLine> baselineLines) throws IOException {
        this.config = config;
        this.scan = scan;
        // The user's table is served as it stands, as overrides with no figures behind them.
        Serving own = new Serving(config.settings.with(Serving.STEP, "1"), baselineLines);
        baseline = Lookup.of(new ServingTable(config, config.rules, own)::forEachRow);
        // Figures are compared with pickups, so they are scored before the lead.
        serving = new Serving(config.settings.with(Serving.LEAD, "0"), config.spec.getOverrides());
    }

    /** With several combinations, the best is chosen on the first half of the days and scored on the second. */
    public BacktestResult score(List<Settings> combinations) throws IOException {
        BacktestResult result = new BacktestResult();
        Settings chosen = combinations.get(0);
        Window scored = Combinations.scoredDays(chosen);
        if (combinations.size() > 1) {
            Window firstHalf =
                    new Window(scored.firstDay, scored.firstDay + (scored.lastDay - scored.firstDay + 1) / 2 - 1);
            rank(combinations, firstHalf, scored, result.combinations);
            scored = new Window(firstHalf.lastDay + 1, scored.lastDay);
            chosen = result.combinations.get(0).settings;
            result.bestConfig = Combinations.asConfig(chosen);
        }
        compareMethods(chosen, scored, result);
        Score ours = result.methods.getOrDefault(Method.LOOKUP, new Score(serving.statistic));
        requireOrders(ours, scored);
        result.asOf = chosen.get(RuleSettings.AS_OF).toString();
        result.dates = chosen.get(Combinations.DATES);
        result.firstDay = scored.first().toString();
        result.lastDay = scored.last().toString();
        result.orders = ours.getOrders();
        result.cost = ours.costName();
        Stream.of(Method.AIRPORT, Method.BASELINE)
                .filter(result.methods::containsKey)
                .forEach(simple -> result.comparisons.put(simple, new Comparison(ours, result.methods.get(simple))));
        result.verdict = result.comparisons.entrySet().stream()
                .map(each -> each.getValue().verdict(each.getKey(), result.cost))
                .collect(joining(" "));
        return result;
    }

    private void rank(List<Settings> combinations, Window firstHalf, Window days, List<BacktestResult.Ranked> ranking)
            throws IOException {
        combinations.forEach(settings -> ranking.add(new BacktestResult.Ranked(settings, serving.statistic)));
        forEachDate(days, (asOf, totals, orders) -> {
            for (BacktestResult.Ranked ranked : ranking) {
                Lookup lookup = lookup(totals, ranked.settings, asOf, serving);
                orders.forEach(day -> (firstHalf.contains(day.getDay()) ? ranked.firstHalf : ranked.secondHalf)
                        .add(lookup.recommend(target(day), day.getDay()).getRecommendedMinutes(), durations(day)));
            }
        });
        requireOrders(ranking.get(0).firstHalf, firstHalf);
        ranking.sort(Comparator.comparingDouble(BacktestResult.Ranked::getFirstHalfErrorMinutes));
    }

    private void compareMethods(Settings settings, Window days, BacktestResult result) throws IOException {
        List<String> ones =
                Collections.nCopies(settings.get(RuleSettings.WEIGHTS).size(), "1");
        Settings equalWeights = settings.with(RuleSettings.WEIGHTS, String.join(",", ones));
        Serving ofMedian = new Serving(serving.settings.with(Serving.USE, "p50"), config.spec.getOverrides());
        forEachDate(days, (asOf, totals, orders) -> {
            Lookup ours = lookup(totals, settings, asOf, serving);
            Map<Method, Lookup> methods = new EnumMap<>(Method.class);
            methods.put(Method.LOOKUP, ours);
            methods.put(Method.EQUAL_WEIGHTS, lookup(totals, equalWeights, asOf, serving));
            methods.put(Method.MEDIAN, lookup(totals, settings, asOf, ofMedian));
            methods.put(Method.AIRPORT, ours);
            if (settings.has(Combinations.BASELINE)) {
                methods.put(Method.BASELINE, baseline);
            }
            orders.forEach(day -> score(day, methods, result));
        });
    }

    private void score(DayOrders day, Map<Method, Lookup> methods, BacktestResult result) {
        Target flight = target(day);
        Target airport = Target.of(null, null, day.getDestination(), day.getInternational());
        Histogram durations = durations(day);
        Served ours = methods.get(Method.LOOKUP).recommend(flight, day.getDay());
        methods.forEach((method, lookup) -> {
            // An override is the user's own choice, so every method gets it.
            Target asked = method == Method.AIRPORT ? airport : flight;
            Served served = Source.OVERRIDE.gave(ours) ? ours : lookup.recommend(asked, day.getDay());
            Score score = result.methods.computeIfAbsent(method, unused -> new Score(serving.statistic));
            score.add(served.getRecommendedMinutes(), durations, Source.of(ours), day);
            if (method == Method.BASELINE && Source.DEFAULT.gave(served)) {
                result.ordersMissingFromBaseline += durations.total();
            }
        });
    }

    /** Gives the scorer each as-of date, with the totals before it and the orders after it. */
    private void forEachDate(Window scored, IOTriConsumer<LocalDate, TotalsByRoute, Records<DayOrders>> scorer)
            throws IOException {
        for (LocalDate asOf : Combinations.asOfDates(config.settings)) {
            long first = Math.max(scored.firstDay, asOf.toEpochDay());
            Window days = new Window(first, asOf.toEpochDay() + config.settings.get(Combinations.DAYS) - 1);
            if (days.firstDay <= days.lastDay) {
                try (TotalsByRoute totals = new TotalsByRoute(scan.totalsBefore(asOf))) {
                    Records<DayOrders> later = scan::forEachLaterDay;
                    scorer.accept(asOf, totals, later.filter(day -> days.contains(day.getDay())));
                }
            }
        }
    }

    private Lookup lookup(TotalsByRoute totals, Settings settings, LocalDate asOf, Serving choices) throws IOException {
        Rules rules = RuleSettings.rules(settings.with(RuleSettings.AS_OF, asOf.toString()));
        return Lookup.of(totals.servingTable(config, rules, choices)::forEachRow);
    }

    private static void requireOrders(Score score, Window days) {
        if (score.getOrders() == 0) {
            throw new UnusableInputException("No order is used from " + days
                    + ", so there is nothing to score. Give an earlier --as-of, so that --days of orders follow it.");
        }
    }

    private static Target target(DayOrders day) {
        return Target.of(day.getFlightNumber(), day.getOrigin(), day.getDestination(), day.getInternational());
    }

    private static Histogram durations(DayOrders orders) {
        return StoredTotals.addTo(new Histogram(), orders.getSeconds());
    }
}
