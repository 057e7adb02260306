package pickupbuffer.benchmark.run;

/** A contender failed or disagreed, so its time means nothing. */
public final class BenchmarkFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BenchmarkFailure(String message) {
        super(message);
    }
}
