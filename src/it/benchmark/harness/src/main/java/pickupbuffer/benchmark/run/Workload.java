package pickupbuffer.benchmark.run;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pickupbuffer.benchmark.data.DataFolder;
import pickupbuffer.benchmark.data.DataSet;

/**
 * An input and the settings to compute it with.
 *
 * @param content names the rows, whatever their format and order: equal content must give equal buffers
 * @param reader names the peers' script that reads it
 */
public record Workload(
        String title,
        String content,
        String reader,
        Path orders,
        Optional<Path> flights,
        LocalDate asOf,
        int minOrders) {
    private static final int DEFAULT_MIN_ORDERS = 30;

    public static Workload of(DataFolder data, DataSet orders) throws IOException {
        DataSet content = switch (orders) {
            case UNIFORM_AVRO, UNIFORM_PARQUET, UNIFORM_ORC, SORTED -> DataSet.UNIFORM;
            case TEXT_IDS, WHOLE_IDS, UUIDS, TEXT_IDS_PARQUET, WHOLE_IDS_PARQUET -> DataSet.UNIFORM;
            case THREE_MONTHS, THREE_YEARS, TENTH_GZIP, TENTH_JSON -> DataSet.TENTH;
            default -> orders;
        };
        Optional<Path> flights =
                orders == DataSet.JOIN_ORDERS ? Optional.of(data.file(DataSet.JOIN_FLIGHTS)) : Optional.empty();
        return new Workload(
                orders.title(),
                content.name(),
                readerOf(orders),
                data.file(orders),
                flights,
                DataFolder.AS_OF,
                DEFAULT_MIN_ORDERS);
    }

    public static Workload workedExample(Project project) {
        Path orders = project.benchmark().resolve("worked-example.csv");
        return new Workload(
                "Worked example", "WORKED_EXAMPLE", "csv", orders, Optional.empty(), LocalDate.of(2024, 4, 1), 4);
    }

    List<Path> inputs() {
        return Stream.concat(Stream.of(orders), flights.stream()).toList();
    }

    /** The README's first run. */
    public static Workload bundledExample(Project project) {
        Path orders = project.home().resolve("example/orders.csv.gz");
        LocalDate asOf = LocalDate.of(2013, 5, 1);
        return new Workload(
                "The bundled example", "BUNDLED_EXAMPLE", "csv", orders, Optional.empty(), asOf, DEFAULT_MIN_ORDERS);
    }

    private static String readerOf(DataSet orders) {
        return switch (orders) {
            case CHANGE_FEED -> "feed";
            case TEXT_IDS -> "csv-offsets";
            case WHOLE_IDS -> "csv-slashed";
            case UUIDS -> "csv-epochs";
            case UNIFORM_AVRO -> "avro";
            case UNIFORM_ORC -> "orc";
            case TENTH_JSON -> "json";
            case TEXT_IDS_PARQUET -> "parquet-instants";
            case UNIFORM_PARQUET, WHOLE_IDS_PARQUET, THREE_MONTHS, THREE_YEARS -> "parquet";
            default -> "csv";
        };
    }
}
