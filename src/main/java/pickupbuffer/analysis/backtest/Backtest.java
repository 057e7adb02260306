package pickupbuffer.analysis.backtest;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.common.Lists;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.ServingSettings;
import pickupbuffer.jobs.durations.LaterOrders;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.MatchLevel;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.lookup.Source;
import pickupbuffer.output.Records;
import pickupbuffer.output.StoredReadyFigures;
import pickupbuffer.output.TotalsByRoute;
import pickupbuffer.pipeline.BacktestScan;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Window;
import pickupbuffer.serving.Recomputation;

/** Compares forecasts of pickups on the same later orders, one as-of date at a time. */
public final class Backtest {
    private final RunConfig config;
    private final BacktestScan scan;
    private final Optional<Lookup> baseline;

    /** Only a figure of pickups, before the lead, is a forecast of the recorded pickups. A ready figure is not. */
    private final Settings servingSettings;

    private final ServingPolicy policy;
    private final Map<Method, MethodScore> scores = new EnumMap<>(Method.class);
    private long ordersMissingFromBaseline;

    /** Scores the figures of one as-of date on the orders after it. */
    private interface DateScorer {
        void score(LocalDate asOf, TotalsByRoute totals, Records<LaterOrders> orders) throws IOException;
    }

    private Backtest(RunConfig config, BacktestScan scan, Optional<List<FixedMinutes>> baselineLines) {
        this.config = config;
        this.scan = scan;
        servingSettings = config.settings.with(ServingSettings.LEAD, "0").with(ServingSettings.NO_READY, "true");
        policy = ServingSettings.policy(servingSettings, config.overrides);
        // The user's table is served as it stands, as overrides with no figures behind them.
        Settings unrounded = config.settings.with(ServingSettings.STEP, "1");
        baseline =
                baselineLines.map(lines -> Lookup.of(config.newServingTable(ServingSettings.policy(unrounded, lines))));
    }

    /** With several combinations, the best is chosen on the first half of the days and scored on the second. */
    public static BacktestResult run(
            RunConfig config, BacktestScan scan, List<Settings> combinations, Optional<List<FixedMinutes>> baseline)
            throws IOException {
        return new Backtest(config, scan, baseline).score(combinations);
    }

    private BacktestResult score(List<Settings> combinations) throws IOException {
        Settings chosen = combinations.get(0);
        Window scored = Combinations.scoredDays(chosen);
        List<Trial> ranking = Collections.emptyList();
        if (combinations.size() > 1) {
            LocalDate middle = scored.first().plusDays(scored.length() / 2);
            ranking = rank(combinations, scored, Window.of(scored.first(), middle.minusDays(1)));
            chosen = ranking.get(0).settings;
            scored = Window.of(middle, scored.last());
        }
        compareMethods(chosen, scored);
        if (scores.isEmpty()) {
            throw nothingToScore(scored);
        }
        return new BacktestResult(
                Combinations.asOfDates(chosen), scored, policy.statistic, scores, ordersMissingFromBaseline, ranking);
    }

    private List<Trial> rank(List<Settings> combinations, Window days, Window firstHalf) throws IOException {
        List<Trial> trials = Lists.map(combinations, settings -> new Trial(settings, policy.statistic));
        forEachDate(days, (asOf, totals, later) -> {
            for (Trial trial : trials) {
                Lookup lookup = lookup(totals, trial.settings, asOf, policy);
                later.forEach(orders -> {
                    Score half = firstHalf.contains(orders.date) ? trial.firstHalf : trial.secondHalf;
                    half.add(lookup.recommend(MatchKey.of(orders.flight), orders.date).minutes, orders.durationSeconds);
                });
            }
        });
        if (trials.get(0).firstHalf.orders() == 0) {
            throw nothingToScore(firstHalf);
        }
        trials.sort(Comparator.comparingDouble(trial -> trial.firstHalf.costMinutes()));
        return trials;
    }

    private void compareMethods(Settings settings, Window days) throws IOException {

        ServingPolicy ofMedian =
                ServingSettings.policy(servingSettings.with(ServingSettings.USE, "p50"), config.overrides);
        forEachDate(days, (asOf, totals, later) -> {
            Map<Method, Lookup> lookups = new EnumMap<>(Method.class);
            lookups.put(Method.LOOKUP, lookup(totals, settings, asOf, policy));

            lookups.put(Method.MEDIAN, lookup(totals, settings, asOf, ofMedian));
            lookups.put(Method.AIRPORT, lookups.get(Method.LOOKUP));
            baseline.ifPresent(table -> lookups.put(Method.BASELINE, table));
            later.forEach(orders -> scoreEachMethod(orders, lookups));
        });
    }

    private void scoreEachMethod(LaterOrders orders, Map<Method, Lookup> lookups) {
        MatchKey flight = MatchKey.of(orders.flight);
        Recommendation ours = lookups.get(Method.LOOKUP).recommend(flight, orders.date);
        lookups.forEach((method, lookup) -> {
            MatchKey asked = method == Method.AIRPORT ? MatchLevel.AIRPORT_OF_KIND.keyOf(flight) : flight;
            // An override is the user's own choice, so every method gets it.
            Recommendation served = ours.source == Source.OVERRIDE ? ours : lookup.recommend(asked, orders.date);
            scores.computeIfAbsent(method, unused -> new MethodScore(policy.statistic))
                    .add(served.minutes, orders, ours.source);
            if (method == Method.BASELINE && served.source == Source.DEFAULT) {
                ordersMissingFromBaseline += orders.durationSeconds.total();
            }
        });
    }

    private void forEachDate(Window scored, DateScorer scorer) throws IOException {
        int daysPerDate = config.settings.get(Combinations.DAYS);
        for (LocalDate asOf : Combinations.asOfDates(config.settings)) {
            Window days = Window.of(asOf, asOf.plusDays(daysPerDate - 1L)).intersect(scored);
            if (!days.isEmpty()) {
                try (TotalsByRoute totals = scan.totalsBefore(asOf)) {
                    scorer.score(asOf, totals, scan.laterOrders().filter(orders -> days.contains(orders.date)));
                }
            }
        }
    }

    private Lookup lookup(TotalsByRoute totals, Settings settings, LocalDate asOf, ServingPolicy served) {
        Rules rules = RuleSettings.rules(settings.with(RuleSettings.AS_OF, asOf.toString()));
        return Lookup.of(Recomputation.servingTable(totals, config, rules, served, StoredReadyFigures.NONE));
    }

    private static UnusableInputException nothingToScore(Window days) {
        return new UnusableInputException("No order is used from " + days
                + ", so there is nothing to score. Give an earlier --as-of, so that --days of orders follow it.");
    }
}
