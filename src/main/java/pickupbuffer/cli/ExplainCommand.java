package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import pickupbuffer.analysis.Explainer;
import pickupbuffer.avro.Explanation;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.PeriodTotal;
import pickupbuffer.avro.Readiness;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Rules;
import pickupbuffer.serving.PublishedLookup;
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
        Paragraphs text = new Paragraphs();
        routes.forEach(route -> describe(route, lookup.config.rules, text));
        Stream<String> values = inForce.stream().map(given -> given.getName() + "=" + given.getValue());
        text.add("Settings", Quoting.printable(values.collect(joining(" "))));
        text.add("Run", published.run.toString());
        console.out.print(text);
    }

    private static void describe(Explanation route, Rules rules, Paragraphs text) {
        Integer minutes = route.getBufferMinutes();
        text.addLine(route.getFlightNumber() + " " + route.getOrigin() + "-" + route.getDestination() + ", scheduled "
                + route.getScheduledTime() + ": "
                + (minutes == null ? "no buffer" : "a buffer of " + minutes + " minutes")
                + " (" + route.getBasis() + ")\n");
        text.add("Served", Quoting.printable(route.getServed()));
        text.add("Why", route.getReasons());
        text.add("Similar", TextTable.of(route.getSimilarFlights(), "flight", "scheduled", "orders"));
        text.add("Periods", table(route.getPeriods()));
        String limits = "under " + rules.minMinutes + " or over " + rules.maxMinutes + " minutes";
        text.add("Outliers", route.getOutliers() + " removed, for being " + limits);
        if (minutes != null) {
            String sums = route.getWeightedSeconds().toPlainString() + " / "
                    + route.getWeightedCount().toPlainString();
            String rounding = rules.rounding == Rounding.NEAREST ? "to the nearest" : Values.spelling(rules.rounding);
            text.add("Buffer", quotient(route.getPeriods()));
            text.add("", "= " + sums + " = " + route.getBufferSeconds() + " s, cut to whole seconds");
            text.add("", "= " + minutes + " minutes, rounded " + rounding);
        }
        String[] headings = {"share (%)", "minutes", "weight needed", "within them", "a minute sooner"};
        text.add("Percentiles", TextTable.of(route.getPercentiles(), headings));
        if (route.getReady() != null) {
            text.add("Ready", readiness(route.getReady(), rules));
        }
        if (!route.getServedPeriods().isEmpty()) {
            text.add("Its " + route.getRecommended().getSource(), table(route.getServedPeriods()));
            text.add("", "The mean of its pickups is " + quotient(route.getServedPeriods()) + " s.");
        }
        text.addLine("");
    }

    private static TextTable table(List<PeriodTotal> periods) {
        return TextTable.of(periods, "from", "to", "used", "sum (s)", "weight", "share (%)", "too short", "too long");
    }

    private static String quotient(List<PeriodTotal> periods) {
        StringJoiner seconds = new StringJoiner(" + ", "(", ")");
        StringJoiner counts = new StringJoiner(" + ", "(", ")");
        for (PeriodTotal period : periods) {
            seconds.add(period.getWeight().toPlainString() + " x " + period.getSumSeconds());
            counts.add(period.getWeight().toPlainString() + " x " + period.getCount());
        }
        return seconds + " / " + counts;
    }

    private static List<String> readiness(Readiness ready, Rules rules) {
        return Arrays.asList(
                ready.getSamples() + " used orders say when the driver arrived. " + ready.getPickedUpAtArrival()
                        + " were picked up within " + rules.readiness.toleranceMinutes
                        + " minutes of it, and may have been ready sooner.",
                "The curve's mean is " + Words.decimal(ready.getCurveMeanSeconds(), 1) + " s. Less "
                        + Words.decimal(ready.getRoundingSeconds(), 1) + " s for rounding up to minutes, that is "
                        + ready.getReadySeconds() + " s: ready_minutes is " + ready.getReadyMinutes()
                        + ", and ready_p80_minutes is " + ready.getReadyP80Minutes() + ". --json has the curve.");
    }
}
