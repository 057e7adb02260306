package pickupbuffer.analysis.backtest;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.output.Records;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.pipeline.BacktestScan;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Window;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.Recommendation;
import pickupbuffer.serving.Serving;
import pickupbuffer.serving.ServingTable;
import pickupbuffer.serving.Source;
import pickupbuffer.serving.Target;
import pickupbuffer.serving.TotalsByRoute;

/** Compares ways of choosing minutes on the same later orders, one as-of date at a time. */
public final class Backtest {
    private final RunConfig config;
    private final BacktestScan scan;
    private final Optional<Lookup> baseline;
    private final Serving serving;

    /** Scores the days that follow one as-of date. */
    private interface DateScorer {
        void score(LocalDate asOf, TotalsByRoute totals, Records<DayOrders> orders) throws IOException;
    }

    public Backtest(RunConfig config, BacktestScan scan, Optional<List<MinutesLine>> baseline) throws IOException {
        this.config = config;
        this.scan = scan;
        // The user's table is served as it stands, as overrides with no figures behind them.
        Serving own = new Serving(config.settings.with(Serving.STEP, "1"), baseline.orElse(Collections.emptyList()));
        this.baseline = baseline.isPresent()
                ? Optional.of(Lookup.of(new ServingTable(config, config.rules, own)::forEachRow))
                : Optional.empty();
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
        requireOrders(result.methods.getOrDefault(Method.LOOKUP, new MethodScore(serving.statistic)), scored);
        result.asOf = chosen.get(RuleSettings.AS_OF).toString();
        result.dates = chosen.get(Combinations.DATES);
        result.firstDay = scored.first().toString();
        result.lastDay = scored.last().toString();
        result.orders = result.methods.get(Method.LOOKUP).getOrders();
        result.cost = result.methods.get(Method.LOOKUP).costName();
        Stream.of(Method.AIRPORT, Method.BASELINE)
                .filter(result.methods::containsKey)
                .forEach(simple -> result.comparisons.put(
                        simple, new Comparison(result.methods.get(Method.LOOKUP), result.methods.get(simple))));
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
                        .add(lookup.recommend(Target.of(flight(day)), day.getDay()).minutes, durations(day)));
            }
        });
        requireOrders(ranking.get(0).firstHalf, firstHalf);
        ranking.sort(Comparator.comparingDouble(BacktestResult.Ranked::getFirstHalfErrorMinutes));
    }

    private void compareMethods(Settings settings, Window days, BacktestResult result) throws IOException {
        Settings equalWeights = settings.with(
                RuleSettings.WEIGHTS,
                String.join(
                        ",",
                        Collections.nCopies(settings.get(RuleSettings.WEIGHTS).size(), "1")));
        Serving ofMedian = new Serving(serving.settings.with(Serving.USE, "p50"), config.spec.getOverrides());
        forEachDate(days, (asOf, totals, orders) -> {
            Lookup ours = lookup(totals, settings, asOf, serving);
            Map<Method, ToIntBiFunction<Flight, Long>> methods = new EnumMap<>(Method.class);
            methods.put(Method.LOOKUP, minutesOf(ours));
            methods.put(Method.EQUAL_WEIGHTS, minutesOf(lookup(totals, equalWeights, asOf, serving)));
            methods.put(Method.MEDIAN, minutesOf(lookup(totals, settings, asOf, ofMedian)));
            methods.put(
                    Method.AIRPORT,
                    (flight, day) -> ours.recommend(
                                    Target.of(null, null, flight.destination, flight.international), day)
                            .minutes);
            baseline.ifPresent(table -> methods.put(Method.BASELINE, minutesOf(table)));
            orders.forEach(day -> {
                Flight flight = flight(day);
                Histogram durations = durations(day);
                Recommendation served = ours.recommend(Target.of(flight), day.getDay());
                // An override is the user's own choice, so every method gets it.
                boolean overridden = served.source == Source.OVERRIDE;
                methods.forEach((method, minutes) -> result.methods
                        .computeIfAbsent(method, unused -> new MethodScore(serving.statistic))
                        .add(
                                overridden ? served.minutes : minutes.applyAsInt(flight, day.getDay()),
                                durations,
                                served.source,
                                day));
                if (!overridden
                        && baseline.isPresent()
                        && baseline.get().recommend(Target.of(flight), day.getDay()).source == Source.DEFAULT) {
                    result.ordersMissingFromBaseline += durations.total();
                }
            });
        });
    }

    private void forEachDate(Window scored, DateScorer scorer) throws IOException {
        for (LocalDate asOf : Combinations.asOfDates(config.settings)) {
            long first = Math.max(scored.firstDay, asOf.toEpochDay());
            Window days = new Window(first, asOf.toEpochDay() + config.settings.get(Combinations.DAYS) - 1);
            if (days.firstDay <= days.lastDay) {
                try (TotalsByRoute totals = new TotalsByRoute(scan.totalsBefore(asOf))) {
                    Records<DayOrders> later = scan::forEachLaterDay;
                    scorer.score(asOf, totals, later.filter(day -> days.contains(day.getDay())));
                }
            }
        }
    }

    private Lookup lookup(TotalsByRoute totals, Settings settings, LocalDate asOf, Serving choices) throws IOException {
        Rules rules = RuleSettings.rules(settings.with(RuleSettings.AS_OF, asOf.toString()));
        return Lookup.of(totals.servingTable(config, rules, choices)::forEachRow);
    }

    private static ToIntBiFunction<Flight, Long> minutesOf(Lookup lookup) {
        return (flight, day) -> lookup.recommend(Target.of(flight), day).minutes;
    }

    private static void requireOrders(Score score, Window days) {
        if (score.getOrders() == 0) {
            throw new UnusableInputException("No order is used from " + days
                    + ", so there is nothing to score. Give an earlier --as-of, so that --days of orders follow it.");
        }
    }

    private static Flight flight(DayOrders orders) {
        return new Flight(
                orders.getFlightNumber(), orders.getOrigin(), orders.getDestination(), orders.getInternational());
    }

    private static Histogram durations(DayOrders orders) {
        return StoredTotals.addTo(new Histogram(), orders.getSeconds());
    }
}
