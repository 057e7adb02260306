package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.mustachejava.DefaultMustacheFactory;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.serving.Health;
import pickupbuffer.serving.ServedDate;

/** Fills the page's template. Styles, scripts and data are all inside it, so it works offline. */
public final class Report implements Closeable {
    private static final String CHART_LIBRARY = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    /** Where the template has this, the data is streamed in. */
    private static final String PLACE_OF_DATA = "<!-- data -->";

    // The template reads these fields.
    public final Overview overview;
    public final ChangesSection changes;
    public final String styles = resource(CHART_LIBRARY + "uPlot.min.css") + resource("report.css");
    public final String scripts = resource(CHART_LIBRARY + "uPlot.iife.min.js")
            + resource("data.js")
            + resource("charts.js")
            + resource("search.js")
            + resource("waits.js")
            + resource("flights.js")
            + resource("report.js");

    private final JsonNode scriptData;
    private final FlightList flights;

    /** The health is that of the whole output folder, at the time when the page is made. */
    public Report(ServedDate date, Health health, Instant now) throws IOException {
        Lookup lookup = date.readLookup();
        changes = ChangesSection.of(date.published, lookup);
        overview = new Overview(date, health, now);
        scriptData = ScriptData.of(date, airportsOf(date));
        flights = new FlightList(date, lookup, changes.listedFlights());
    }

    public void write(Writer out) throws IOException {
        String template = resource("report.html");
        fill(StringUtils.substringBefore(template, PLACE_OF_DATA), out);
        ScriptData.writeLine(scriptData, out);
        flights.write(out);
        fill(StringUtils.substringAfter(template, PLACE_OF_DATA), out);
    }

    @Override
    public void close() throws IOException {
        flights.close();
    }

    private void fill(String template, Writer out) throws IOException {
        new DefaultMustacheFactory()
                .compile(new StringReader(template), "report")
                .execute(out, this)
                .flush();
    }

    private static Set<String> airportsOf(ServedDate date) throws IOException {
        Set<String> airports = new HashSet<>();
        date.published
                .buffers()
                .forEach(buffer ->
                        Collections.addAll(airports, buffer.flight.route.origin, buffer.flight.route.destination));
        return airports;
    }

    private static String resource(String name) throws IOException {
        return IOUtils.toString(Report.class.getResource(name), UTF_8);
    }
}
