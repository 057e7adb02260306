package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import pickupbuffer.analysis.backtest.Backtest;
import pickupbuffer.analysis.backtest.BacktestResult;
import pickupbuffer.analysis.backtest.Combinations;
import pickupbuffer.cli.print.BacktestJson;
import pickupbuffer.cli.print.BacktestText;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.input.small.SmallFileParser;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.pipeline.BacktestScan;
import pickupbuffer.pipeline.RunConfigs;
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
            Json.print(BacktestJson.of(result), console.out);
        } else {
            console.out.print(BacktestText.of(result, verbose));
        }
        if (saveConfig != null) {
            Files.write(saveConfig.toPath(), result.bestConfig().get().getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
        }
    }

    private BacktestResult score(List<Settings> combinations) throws IOException, InterruptedException {
        RunConfig config = RunConfigs.create(Combinations.longest(combinations), clock, conf);
        Optional<List<FixedMinutes>> baseline =
                SmallFileParser.parseIfGiven(settings, Combinations.BASELINE, DatedFiles.of(config)::baseline, conf);
        try (BacktestScan scan = new BacktestScan(conf, console)) {
            scan.scan(config, Combinations.asOfDates(settings), Combinations.scoredDays(settings));
            return Backtest.run(config, scan, combinations, baseline);
        }
    }
}
