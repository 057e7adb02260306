package pickupbuffer.benchmark.run;

/** The programs that are timed. */
public enum Contender {
    PRODUCT("pickup-buffer"),
    DUCKDB("DuckDB"),
    SPARK("Spark SQL");

    private final String title;

    Contender(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
