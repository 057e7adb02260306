package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.time.Instant;
import org.apache.commons.io.IOUtils;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.serving.Health;
import pickupbuffer.serving.ServedDate;

/** Fills the page's template. Styles, scripts and data are all inside it, so it works offline. */
public final class Report {
    private static final String CHART_LIBRARY = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    // The template reads these fields.
    public final Overview overview;
    public final String data;
    public final ChangesSection changes;
    public final String styles = resource(CHART_LIBRARY + "uPlot.min.css") + resource("report.css");
    public final String scripts = resource(CHART_LIBRARY + "uPlot.iife.min.js")
            + resource("charts.js")
            + resource("search.js")
            + resource("report.js");

    /** The health is that of the whole output folder, at the time when the page is made. */
    public Report(ServedDate date, Health health, Instant now) throws IOException {
        Lookup lookup = date.readLookup();
        changes = ChangesSection.of(date.published, lookup);
        overview = new Overview(date, health, now);
        data = new FlightList(date, lookup, changes.listedFlights()).toJson();
    }

    public void write(Writer out) throws IOException {
        new DefaultMustacheFactory()
                .compile(new StringReader(resource("report.html")), "report")
                .execute(out, this)
                .flush();
    }

    private static String resource(String name) throws IOException {
        return IOUtils.toString(Report.class.getResource(name), UTF_8);
    }
}
