package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.analysis.backtest.Backtest;
import pickupbuffer.analysis.backtest.BacktestResult;
import pickupbuffer.analysis.backtest.Combinations;
import pickupbuffer.analysis.backtest.Method;
import pickupbuffer.analysis.backtest.Score;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.pipeline.BacktestScan;
import pickupbuffer.pipeline.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Scores figures from before a date on the orders that followed it. */
@Command(name = "backtest")
final class BacktestCommand extends BaseCommand {
    @Option(names = "--json")
    boolean json;

    @Option(names = "--save-config", paramLabel = "FILE")
    File saveConfig;

    @Override
    void execute() throws IOException, InterruptedException {
        if (!settings.has(RuleSettings.AS_OF)) {
            throw new WrongSettingException("--as-of DATE is needed. Figures are made from the orders before it, and"
                    + " scored on the --days from it on.");
        }
        List<Settings> combinations = Combinations.of(settings);
        if (saveConfig != null && (combinations.size() == 1 || saveConfig.exists())) {
            throw new WrongSettingException("--save-config needs several combinations to choose from, and the name of"
                    + " a file that does not exist yet.");
        }
        if (saveConfig != null && !saveConfig.getAbsoluteFile().getParentFile().isDirectory()) {
            throw new WrongSettingException("--save-config: there is no folder for "
                    + Quoting.printable(saveConfig.toString()) + ". Check the path.");
        }
        BacktestResult result = score(combinations);
        if (json) {
            Json.print(result, console.out);
        } else {
            console.out.print(describe(result));
        }
        if (saveConfig != null) {
            Files.write(saveConfig.toPath(), result.bestConfig.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
        }
    }

    private BacktestResult score(List<Settings> combinations) throws IOException, InterruptedException {
        RunConfig config = Request.configure(Combinations.longest(combinations), conf);
        List<MinutesLine> lines =
                SmallFiles.parse(settings, Combinations.BASELINE, conf, new DatedFiles(config)::baseline);
        try (BacktestScan scan = new BacktestScan(conf, console)) {
            scan.scan(config, Combinations.asOfDates(settings), Combinations.scoredDays(settings));
            return new Backtest(config, scan, lines).score(combinations);
        }
    }

    private static Paragraphs describe(BacktestResult result) {
        Paragraphs text = new Paragraphs();
        String scored = Words.number(result.orders) + " used orders from " + result.firstDay + " to " + result.lastDay
                + ", with figures from before " + result.asOf
                + (result.dates > 1 ? " and " + (result.dates - 1) + " later dates" : "")
                + ". All are mean minutes: early is the driver waiting, late the passenger, and the cost is the ";
        text.add("Scored", scored + result.cost + ".");
        text.addLine("").add("Overall", scores("", result, method -> Collections.singletonMap("", method)));
        text.addLine("").add("By source", scores("source", result, method -> method.bySource));
        text.addLine("").add("By airport", scores("airport", result, method -> method.byAirport));
        if (!result.combinations.isEmpty()) {
            TextTable ranking = new TextTable(
                    "min-orders", "similar-hours", "weights", "first half (chooses)", "second half (scored)");
            result.combinations.forEach(ranked -> ranking.addRow(
                    ranked.minOrders,
                    ranked.similarHours,
                    ranked.weights.stream().map(BigDecimal::toPlainString).collect(joining(",")),
                    rounded(ranked.getFirstHalfErrorMinutes(), 3),
                    rounded(ranked.getSecondHalfErrorMinutes(), 3)));
            text.addLine("").add("Combinations", ranking);
        }
        text.addLine("").add("Verdict", result.verdict);
        if (result.ordersMissingFromBaseline > 0) {
            String orders = Words.number(result.ordersMissingFromBaseline) + " of the orders";
            text.add("Your table", "has no line for " + orders + ". They were scored with --default-minutes.");
        }
        text.add("Caution", result.caveat);
        if (result.bestConfig != null) {
            text.addLine("\n# The best combination, as a --config file\n" + result.bestConfig.trim());
        }
        return text;
    }

    private static TextTable scores(String by, BacktestResult result, Function<Score, Map<?, Score>> groups) {
        TextTable table = new TextTable(by, "method", "orders", "cost", "early", "late", "passengers who waited (%)");
        for (Object group : groups.apply(result.methods.get(Method.LOOKUP)).keySet()) {
            result.methods.forEach((method, scores) -> {
                Score score = groups.apply(scores).get(group);
                table.addRow(
                        method == Method.LOOKUP ? group : "",
                        method.words,
                        score.getOrders(),
                        rounded(score.getCostMinutes(), 2),
                        rounded(score.getMeanMinutesEarly(), 2),
                        rounded(score.getMeanMinutesLate(), 2),
                        rounded(100 * score.getShareWithin(), 1));
            });
        }
        return table;
    }

    private static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }
}
