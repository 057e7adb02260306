package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import org.apache.commons.io.IOUtils;
import pickupbuffer.serving.PublishedLookup;

/** Fills the page's template. Styles, scripts and data are all inside it, so it works offline. */
public final class Report {
    private static final String CHART_LIBRARY = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    /** The template reads these fields. */
    public final Overview overview;

    public final String data;
    public final String styles = resource(CHART_LIBRARY + "uPlot.min.css") + resource("report.css");
    public final String scripts =
            resource(CHART_LIBRARY + "uPlot.iife.min.js") + resource("charts.js") + resource("report.js");

    public Report(PublishedLookup source) throws IOException {
        ServedChanges changes = new ServedChanges(source.published.previous());
        FlightList flights = new FlightList(source.read(), source, changes);
        overview = new Overview(source, flights, changes);
        data = flights.toJson(source.published.summary().getReducerRows());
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
