package pickupbuffer.benchmark.run;

import java.util.Locale;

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

    /** The benchmark's module that holds a peer. */
    public String module() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isPeer() {
        return this == DUCKDB || this == SPARK;
    }
}
