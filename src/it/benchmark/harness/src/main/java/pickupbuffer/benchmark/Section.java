package pickupbuffer.benchmark;

/** The parts of the benchmark, in the order they run. */
enum Section {
    EXAMPLE,
    CSV,
    AVRO,
    PARQUET,
    ORC,
    JSON,
    GZIP,
    JOIN,
    FEED,
    YARN,
    HISTORY,
    SCALING,
    SKEW,
    STRESS
}
