package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import pickupbuffer.analysis.backtest.Backtest;
import pickupbuffer.analysis.backtest.BacktestResult;
import pickupbuffer.analysis.backtest.Combinations;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.pipeline.BacktestScan;
import pickupbuffer.pipeline.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "backtest",
        header = "Scores figures from before a date on the orders that followed it.",
        customSynopsis = "pickup-buffer backtest --orders PATH --as-of DATE [OPTIONS]",
        description = {
            "It compares our lookup, the same with equal weights, its median, one figure per airport and kind, and"
                    + " your own table. It publishes nothing.",
            "",
            "Give several values of --min-orders or --similar-hours with commas, or repeat --weights, to"
                    + " rank every combination from one scan. The best is chosen on the first half of the days, and"
                    + " scored on the second."
        },
        footer = {
            "Examples:",
            "  pickup-buffer backtest --orders orders.csv --as-of 2024-03-15 --baseline our-table.csv",
            "  pickup-buffer backtest --orders orders.csv --as-of 2024-03-15 \\",
            "      --min-orders 10,30,60 --weights 3,2,1 --weights 1,1,1 --save-config best.properties"
        })
final class BacktestCommand extends BaseCommand {
    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Option(
            names = "--save-config",
            paramLabel = "FILE",
            description = "Also writes the best combination to a new file, for --config.")
    File saveConfig;

    BacktestCommand() {
        super(SettingGroup.ofRun(SettingGroup.BACKTEST));
    }

    @Override
    void execute() throws IOException, InterruptedException {
        if (!settings.has(RuleSettings.AS_OF)) {
            throw new WrongSettingException(
                    "--as-of DATE is needed. Figures are made from the orders before it, and scored on"
                            + " the --days from it on.");
        }
        List<Settings> combinations = Combinations.of(settings);
        if (saveConfig != null && (combinations.size() == 1 || saveConfig.exists())) {
            throw new WrongSettingException(
                    "--save-config needs several combinations to choose from, and the name of a file that"
                            + " does not exist yet.");
        }
        if (saveConfig != null && !saveConfig.getAbsoluteFile().getParentFile().isDirectory()) {
            throw new WrongSettingException("--save-config: there is no folder for "
                    + Quoting.printable(saveConfig.toString()) + ". Check the path.");
        }
        BacktestResult result = score(combinations);
        if (json) {
            Json.print(result, console.out);
        } else {
            console.out.print(new BacktestText(result));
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
            return new Backtest(
                            config, scan, settings.find(Combinations.BASELINE).map(file -> lines))
                    .score(combinations);
        }
    }
}
