package pickupbuffer.analysis.lookup;

/** Which figure of a pool is served. A flight's, a route's and an airport's row name it alike. */
public enum Statistic {
    MEAN("buffer_minutes", "ready_minutes"),
    P50("p50_minutes", "ready_p50_minutes"),
    P80("p80_minutes", "ready_p80_minutes"),
    P90("p90_minutes", "ready_p90_minutes");

    private final String ofPickups;
    private final String ofReadiness;

    Statistic(String ofPickups, String ofReadiness) {
        this.ofPickups = ofPickups;
        this.ofReadiness = ofReadiness;
    }

    String column(boolean ready) {
        return ready ? ofReadiness : ofPickups;
    }
}
