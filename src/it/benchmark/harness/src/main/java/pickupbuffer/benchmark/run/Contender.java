package pickupbuffer.benchmark.run;

/** The programs that are timed. */
public enum Contender {
    PRODUCT("pickup-buffer"),
    /** The same jobs without what only a laptop gets: its shuffle, its file system and the launcher's JVM flags. */
    CLUSTER_CODE("pickup-buffer, as on a cluster"),
    DUCKDB("DuckDB"),
    SPARK("Spark SQL");

    private final String title;

    Contender(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean isPeer() {
        return this == DUCKDB || this == SPARK;
    }
}
