package pickupbuffer.benchmark.data;

/** The files that the benchmark can generate. */
public enum DataSet {
    UNIFORM("uniform.csv", "Uniform"),
    UNIFORM_AVRO("uniform.avro", "Uniform, as Avro"),
    UNIFORM_PARQUET("uniform.parquet", "Uniform, as Parquet"),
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

    DataSet(String fileName, String title) {
        this.fileName = fileName;
        this.title = title;
    }

    String fileName() {
        return fileName;
    }

    public String title() {
        return title;
    }
}
