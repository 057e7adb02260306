package pickupbuffer.cli;

import java.io.IOException;
import java.util.List;
import pickupbuffer.analysis.explain.Explainer;
import pickupbuffer.analysis.explain.Explanation;
import pickupbuffer.cli.print.ExplanationJson;
import pickupbuffer.cli.print.ExplanationText;
import pickupbuffer.common.text.Json;
import pickupbuffer.serving.ServedDate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows how one flight's figure was worked out. */
@Command(name = "explain")
final class ExplainCommand extends BaseCommand {
    @Parameters(paramLabel = "FLIGHT", arity = "1..2", hideParamSyntax = true, descriptionKey = "flight")
    List<String> flight;

    @Option(names = "--json")
    boolean json;

    @Override
    void execute() throws IOException {
        ServedDate date = servedDate();
        Explainer explainer = new Explainer(date);
        List<Explanation> routes = explainer.explain(explainer.buffersOf(String.join(" ", flight)));
        if (json) {
            Json.print(ExplanationJson.of(routes, date), console.out);
        } else {
            console.out.print(ExplanationText.of(routes, date));
        }
    }
}
