package pickupbuffer.analysis;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.avro.ValueCount;
import pickupbuffer.input.table.Column;
import pickupbuffer.rules.Outcome;

/** What {@code inspect} found in one table. Field names are those of the JSON. */
public final class TableProfile {
    public String table;
    public int files;
    public long bytes;
    public int partitionsSkipped;
    public final List<Layout> layouts = new ArrayList<>();

    /** False if the counts are of a sample. */
    public boolean sawEveryRow;

    public long rows;

    /** In the JSON, each count is a field of its own. */
    @JsonAnyGetter
    public final Map<Outcome, Long> setAside = new EnumMap<>(Outcome.class);

    public final List<Example> examples = new ArrayList<>();

    /** Null if no date could be read. */
    public String dates;
    /** Null for the flights table, to which it does not apply. */
    public String window;
    /** Null if no date has slashes. If the sample does not settle it, this says why. */
    public String dateOrder;

    public final List<Value> statuses = new ArrayList<>();
    public final List<Value> noFlightValues = new ArrayList<>();
    public final List<HotKey> hotKeys = new ArrayList<>();
    public final List<String> rejects = new ArrayList<>();
    public final List<String> warnings = new ArrayList<>();

    /** Whether any row was read far enough to have a flight, a destination and a date. */
    public boolean anyRowIsReadable() {
        return rows > setAside.get(Outcome.NO_FLIGHT) + setAside.get(Outcome.REJECTED);
    }

    /** A format and its matched columns, which many files may share. */
    public static final class Layout {
        public String format;
        public String exampleFile;
        /** What the files call each of our columns. */
        public Map<Column, String> columns;

        public List<Column> notFound;
        /** The files' other columns, and their partition folders. */
        public List<String> notRead;
    }

    /** A row as it was understood, with its times at the destination. */
    public static final class Example {
        public String flight;
        public String scheduledLanding;
        public String actualLanding;
        public String pickupTime;
        public Integer minutes;
    }

    /** A value, its number of rows, and what it is taken to mean. */
    public static final class Value {
        public final String value;
        public final long count;
        public final String meaning;

        Value(ValueCount seen, String meaning) {
            value = seen.getValue();
            count = seen.getCount();
            this.meaning = meaning;
        }
    }

    /** A flight number and destination, with its share of the sampled rows that are passed on. */
    public static final class HotKey {
        public String flightNumber;
        public String destination;
        public double share;
    }
}
