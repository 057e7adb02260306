package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import pickupbuffer.analysis.Explainer;
import pickupbuffer.analysis.Explanation;
import pickupbuffer.avro.GivenSetting;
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
        String buffer = route.bufferMinutes == null ? "no buffer" : "a buffer of " + route.bufferMinutes + " minutes";
        text.addLine(route.flightNumber + " " + route.origin + "-" + route.destination + ", scheduled "
                + route.scheduledTime + ": " + buffer + " (" + route.basis + ")\n");
        text.add("Served", Quoting.printable(route.served));
        text.add("Why", route.reasons);
        if (!route.similarFlights.isEmpty()) {
            TextTable similar = new TextTable("flight", "scheduled", "orders");
            route.similarFlights.forEach(each -> similar.addRow(each.flightNumber, each.scheduledTime, each.orders));
            text.add("Similar", similar);
        }
        text.add("Periods", table(route.periods));
        long outliers = route.periods.stream()
                .mapToLong(period -> period.tooShort + period.tooLong)
                .sum();
        String limits = "under " + rules.minMinutes + " or over " + rules.maxMinutes + " minutes";
        text.add("Outliers", outliers + " removed, for being " + limits);
        if (route.bufferMinutes != null) {
            String sums = route.weightedSeconds.toPlainString() + " / " + route.weightedCount.toPlainString();
            String rounding = rules.rounding == Rounding.NEAREST ? "to the nearest" : Values.spelling(rules.rounding);
            text.add("Buffer", quotient(route.periods));
            text.add("", "= " + sums + " = " + route.bufferSeconds + " s, cut to whole seconds");
            text.add("", "= " + route.bufferMinutes + " minutes, rounded " + rounding);
            TextTable table = new TextTable("share (%)", "minutes", "weight needed", "within them", "a minute sooner");
            route.percentiles.forEach(line -> table.addRow(
                    line.percent, line.minutes, line.weightNeeded, line.weightWithin, line.weightAMinuteSooner));
            text.add("Percentiles", table);
        }
        if (route.ready != null) {
            text.add("Ready", readiness(route.ready, rules));
        }
        if (!route.servedPeriods.isEmpty()) {
            text.add("Its " + route.recommended.source, table(route.servedPeriods));
            text.add("", "The mean of its pickups is " + quotient(route.servedPeriods) + " s.");
        }
        text.addLine("");
    }

    private static TextTable table(List<Explanation.Period> periods) {
        TextTable table =
                new TextTable("from", "to", "used", "sum (s)", "weight", "share (%)", "too short", "too long");
        periods.forEach(row -> table.addRow(
                row.firstDay,
                row.lastDay,
                row.count,
                row.sumSeconds,
                row.weight,
                row.sharePercent,
                row.tooShort,
                row.tooLong));
        return table;
    }

    private static String quotient(List<Explanation.Period> periods) {
        StringJoiner seconds = new StringJoiner(" + ", "(", ")");
        StringJoiner counts = new StringJoiner(" + ", "(", ")");
        for (Explanation.Period period : periods) {
            seconds.add(period.weight.toPlainString() + " x " + period.sumSeconds);
            counts.add(period.weight.toPlainString() + " x " + period.count);
        }
        return seconds + " / " + counts;
    }

    private static List<String> readiness(Explanation.Readiness ready, Rules rules) {
        return Arrays.asList(
                ready.samples + " used orders say when the driver arrived. " + ready.pickedUpAtArrival
                        + " were picked up within " + rules.readiness.toleranceMinutes
                        + " minutes of it, and may have been ready sooner.",
                "The curve's mean is " + Words.decimal(ready.curveMeanSeconds, 1) + " s. Less "
                        + Words.decimal(ready.roundingSeconds, 1) + " s for rounding up to minutes, that is "
                        + ready.readySeconds + " s: ready_minutes is " + ready.readyMinutes
                        + ", and ready_p80_minutes is " + ready.readyP80Minutes + ". --json has the curve.");
    }
}
