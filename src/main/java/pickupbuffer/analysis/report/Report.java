package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.rules.Flight;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.ServedChanges;

/** Fills the page's template. Styles, scripts and data are all inside it, so it works offline. */
public final class Report {
    private static final String CHART_LIBRARY = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

    /** The template reads these fields. */
    public final Overview overview;

    public final String data;
    public ServedChanges changes;
    public String whyNoChanges = "No earlier date is published.";
    public final String styles = resource(CHART_LIBRARY + "uPlot.min.css") + resource("report.css");
    public final String scripts = resource(CHART_LIBRARY + "uPlot.iife.min.js")
            + resource("charts.js")
            + resource("search.js")
            + resource("report.js");

    public Report(PublishedLookup source) throws IOException {
        Lookup lookup = source.read();
        Set<Flight> changed = new HashSet<>();
        try {
            Optional<PublishedDate> previous = PublishedDate.before(source.published.output, source.published.asOf);
            if (previous.isPresent()) {
                changes = new ServedChanges(
                        previous.get(), source.published::forEachBuffer, lookup, source.published.asOf);
                changes.kinds.forEach(kind -> kind.listed.forEach(change -> changed.add(change.flight)));
            }
        } catch (UnusableInputException notWhole) {
            whyNoChanges = "The previous date cannot be compared with. " + notWhole.getMessage();
        }
        overview = new Overview(source);
        data = new FlightList(lookup, source, changed).toJson();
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
