package pickupbuffer.benchmark.report;

import java.util.ArrayList;
import java.util.List;

/** Collects each measured target for the closing table. A miss is reported; it does not fail the benchmark. */
public final class Targets {
    private final List<List<String>> rows = new ArrayList<>();

    public void atMost(String what, double measured, double limit) {
        add(what, "at most " + Table.number(limit, 2), Table.number(measured, 3), measured <= limit);
    }

    /** Call this once the run is over: running out of heap fails the benchmark before it gets here. */
    public void finishedInHeap(String what, double wallSeconds) {
        add(what, "finishes in a 1 GB heap", Table.number(wallSeconds, 1) + " s", true);
    }

    private void add(String what, String target, String measured, boolean met) {
        rows.add(List.of(what, target, measured, met ? "yes" : "**no**"));
    }

    public void print() {
        if (!rows.isEmpty()) {
            rows.forEach(Table.start("Targets", "Measure", "Target", "Measured", "Met")::row);
        }
    }
}
