package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import pickupbuffer.analysis.Explainer;
import pickupbuffer.analysis.Explanation;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.rules.Rules;
import pickupbuffer.serving.PublishedLookup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        header = "Shows how one flight's figure was worked out.",
        customSynopsis = "pickup-buffer explain FLIGHT --output DIR [OPTIONS]",
        description = "For each route of the flight: the condition that held, its similar flights, each"
                + " period's orders, and the arithmetic. It reads the run's totals, and no orders.",
        footer = {"Example:", "  pickup-buffer explain 'aa 179' --output buffers"})
final class ExplainCommand extends BaseCommand {
    @Parameters(
            paramLabel = "FLIGHT",
            arity = "1..2",
            hideParamSyntax = true,
            description = "A flight number, in any spelling.")
    List<String> flight;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    ExplainCommand() {
        super(SettingGroup.PUBLISHED, SettingGroup.OTHER_LOOKUP);
    }

    @Override
    void execute() throws IOException {
        PublishedLookup lookup = lookup();
        PublishedDate published = lookup.published;
        Explainer explainer = new Explainer(lookup);
        List<Explanation> routes = explainer.explain(explainer.rowsOf(String.join(" ", flight)));
        List<GivenSetting> inForce = lookup.inForce();
        if (json) {
            ObjectNode answer =
                    Json.object().put("as_of", published.asOf.toString()).put("run_id", published.run.toString());
            ObjectNode values = answer.putObject("settings");
            inForce.forEach(setting -> values.put(setting.getName(), setting.getValue()));
            Json.print(answer.putPOJO("routes", routes), console.out);
            return;
        }
        Rules rules = lookup.config.rules;
        routes.forEach(route -> console.out.println(new ExplanationText(route, rules)));
        Paragraphs footer = new Paragraphs();
        footer.add(
                "Settings",
                inForce.stream()
                        .map(given -> given.getName() + "=" + Quoting.printable(given.getValue()))
                        .collect(joining(" ")));
        footer.add("Run", published.run.toString());
        console.out.print(footer);
    }
}
