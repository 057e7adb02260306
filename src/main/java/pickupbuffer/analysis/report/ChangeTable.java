package pickupbuffer.analysis.report;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Flight;
import pickupbuffer.serving.FlightChange;
import pickupbuffer.serving.LargestChanges;
import pickupbuffer.serving.ServedChanges;

/** One kind of change since the previous date, with its largest flights. */
public final class ChangeTable {
    public final String title;
    public final String described;
    public final boolean any;
    public final List<Line> listed;

    /** One flight. A figure is empty text on the date that did not have it. */
    public static final class Line {
        public final Flight flight;
        public final String before;
        public final String now;
        public final String what;

        private Line(FlightChange change, String what) {
            flight = change.flight;
            before = change.minutesBefore.map(String::valueOf).orElse("");
            now = change.now.map(served -> String.valueOf(served.minutes)).orElse("");
            this.what = what;
        }
    }

    private ChangeTable(String title, LargestChanges changes, Function<FlightChange, String> what) {
        this.title = title;
        listed = Lists.map(changes.largest(), change -> new Line(change, what.apply(change)));
        any = changes.count() > 0;
        described = Words.number(changes.count())
                + (changes.count() > listed.size() ? ", of which the " + listed.size() + " largest" : "");
    }

    static List<ChangeTable> of(ServedChanges changes) {
        return Arrays.asList(
                new ChangeTable(
                        "Served figures that changed",
                        changes.moved,
                        change -> String.format(Locale.ROOT, "%+d", change.minutesMoved())),
                new ChangeTable(
                        "Flights that lost their buffer",
                        changes.lostBuffer,
                        change -> change.now.get().source.toString()),
                new ChangeTable("Flights that came", changes.came, change -> "new"),
                new ChangeTable("Flights that went", changes.went, change -> "gone"));
    }
}
