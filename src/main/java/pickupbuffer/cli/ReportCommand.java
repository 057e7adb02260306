package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.apache.commons.io.FileUtils;
import pickupbuffer.analysis.report.Report;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.serving.Health;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes a page about one date's result. */
@Command(name = "report")
final class ReportCommand extends BaseCommand {
    @Option(names = "--html", paramLabel = "FILE", required = true)
    File html;

    @Override
    void execute() throws IOException {
        if (html.isDirectory()) {
            throw new WrongSettingException(
                    "--html must name a file, but " + Quoting.printable(html.toString()) + " is a folder.");
        }
        Health health = Health.of(output(), settings.get(Health.MAX_AGE), clock);
        try (Report report = new Report(servedDate(), health, clock.instant());
                Writer out = new BufferedWriter(new OutputStreamWriter(FileUtils.openOutputStream(html), UTF_8))) {
            report.write(out);
        }
        console.note("Wrote " + Quoting.printable(html.getAbsolutePath()));
    }
}
