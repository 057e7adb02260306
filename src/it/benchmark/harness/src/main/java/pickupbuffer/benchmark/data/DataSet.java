package pickupbuffer.benchmark.data;

import pickupbuffer.benchmark.data.Spelling.Ids;
import pickupbuffer.benchmark.data.Spelling.Times;

/** The files that the benchmark can generate. */
public enum DataSet {
    UNIFORM("uniform.csv", "Uniform"),
    TEXT_IDS("text-ids.csv", "Text ids, and times with offsets", new Spelling(Ids.TEXT, Times.OFFSET)),
    WHOLE_IDS("whole-ids.csv", "Whole-number ids, and slashed dates", new Spelling(Ids.WHOLE_NUMBER, Times.SLASHED)),
    UUIDS("uuids.csv", "UUIDs, and epoch milliseconds", new Spelling(Ids.UUID, Times.EPOCH_MILLIS)),
    TEXT_IDS_PARQUET("text-ids.parquet", "Text ids, and instants", new Spelling(Ids.TEXT, Times.OFFSET)),
    WHOLE_IDS_PARQUET(
            "whole-ids.parquet", "Whole-number ids, and local times", new Spelling(Ids.WHOLE_NUMBER, Times.ISO)),
    TENTH_GZIP("tenth.csv.gz", "A tenth of the rows, as CSV in gzip"),
    TENTH_JSON("tenth.json", "A tenth of the rows, as JSON lines"),
    UNIFORM_AVRO("uniform.avro", "Uniform, as Avro"),
    UNIFORM_PARQUET("uniform.parquet", "Hexadecimal ids, and local times"),
    UNIFORM_ORC("uniform.orc", "Uniform, as ORC"),
    CHANGE_FEED("change-feed.csv", "A change feed"),
    THREE_MONTHS("three-months.parquet", "The window's months alone"),
    THREE_YEARS("three-years-by-month.parquet", "Three years"),
    FEW_UNEVEN("few-uneven.csv", "18,000 orders on 32 uneven flights"),
    TENTH("tenth.csv", "A tenth of the rows"),
    ZIPF("zipf.csv", "Zipf"),
    HALF_ON_ONE("half-on-one.csv", "Half on one flight"),
    PLACEHOLDERS("placeholders.csv", "A third placeholders"),
    SORTED("sorted.csv", "Sorted by flight"),
    JOIN_ORDERS("join-orders.csv", "Orders with no landing times"),
    JOIN_FLIGHTS("join-flights.csv", "Flights table"),
    HIDDEN_HOT_FLIGHT("hidden-hot-flight.csv.gz", "Hot flight at the end of one gzip file"),
    ONE_ROUTE("one-route.csv", "Every flight on one route");

    private final String fileName;
    private final String title;
    private final Spelling spelling;

    DataSet(String fileName, String title) {
        this(fileName, title, Spelling.PLAIN);
    }

    DataSet(String fileName, String title, Spelling spelling) {
        this.spelling = spelling;
        this.fileName = fileName;
        this.title = title;
    }

    public Spelling spelling() {
        return spelling;
    }

    String fileName() {
        return fileName;
    }

    public String title() {
        return title;
    }
}
