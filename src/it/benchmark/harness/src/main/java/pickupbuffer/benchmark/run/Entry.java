package pickupbuffer.benchmark.run;

import java.util.List;

/** One thing to time: a contender on a workload, with any further options for the product. */
public record Entry(Contender contender, Workload workload, List<String> options) {
    public Entry(Contender contender, Workload workload) {
        this(contender, workload, List.of());
    }

    @Override
    public String toString() {
        return (contender.title() + " on " + workload.orders().getFileName() + " " + String.join(" ", options)).strip();
    }
}
