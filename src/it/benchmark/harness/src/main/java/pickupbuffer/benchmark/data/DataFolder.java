package pickupbuffer.benchmark.data;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;

/** The data sets of one size. Each is generated when first asked for, and kept for later runs. */
public final class DataFolder {
    public static final LocalDate AS_OF = Simulation.AS_OF;

    private static final int ROWS_A_FLIGHT = 200;
    private static final int MAX_FLIGHTS = 100_000;
    private static final int QUARTERS_IN_HISTORY = 12;
    private static final String AS_INSTANTS = "types = {scheduled_landing: TIMESTAMPTZ, actual_landing: TIMESTAMPTZ,"
            + " pickup_time: TIMESTAMPTZ, updated_at: TIMESTAMPTZ}";

    private final Path folder;
    private final long rows;
    private final int flights;

    public DataFolder(Path parent, long rows) {
        this.folder = parent.resolve(rows + "-rows");
        this.rows = rows;
        this.flights = (int) Math.min(MAX_FLIGHTS, rows / ROWS_A_FLIGHT);
    }

    public Path file(DataSet dataSet) throws IOException {
        Path file = folder.resolve(dataSet.fileName());
        if (!Files.exists(file)) {
            System.err.println("Generating " + file);
            Files.createDirectories(folder);
            // An interrupted run must not leave a short file for the next one to reuse.
            Path partial = folder.resolve("partial-" + dataSet.fileName());
            generate(dataSet, partial);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    private void generate(DataSet dataSet, Path file) throws IOException {
        switch (dataSet) {
            case UNIFORM, TEXT_IDS, WHOLE_IDS, UUIDS ->
                writeOrders(file, dataSet.spelling(), full(Shape.UNIFORM)::ordersByTime);
            case TEXT_IDS_PARQUET ->
                toParquet("FROM read_csv(" + literal(file(DataSet.TEXT_IDS)) + ", " + AS_INSTANTS + ")", file);
            case WHOLE_IDS_PARQUET ->
                toParquet(
                        "FROM read_csv(" + literal(file(DataSet.WHOLE_IDS))
                                + ", timestampformat = '%m/%d/%Y %H:%M:%S')",
                        file);
            case TENTH_JSON -> copy("FROM read_csv(" + literal(file(DataSet.TENTH)) + ")", file, "FORMAT json");
            case SORTED -> writeOrders(file, full(Shape.UNIFORM)::ordersByFlight);
            case ZIPF -> writeOrders(file, full(Shape.ZIPF)::ordersByTime);
            case HALF_ON_ONE -> writeOrders(file, full(Shape.HALF_ON_ONE)::ordersByTime);
            case PLACEHOLDERS -> writeOrders(file, full(Shape.PLACEHOLDERS)::ordersByTime);
            case TENTH, TENTH_GZIP -> writeOrders(file, tenth()::ordersByTime);
            // Twenty rows a flight, so that every flight has to pool.
            case ONE_ROUTE -> writeOrders(file, new Simulation(Shape.ONE_ROUTE, rows / 50, flights / 5)::ordersByTime);
            case HIDDEN_HOT_FLIGHT -> writeOrders(file, this::hiddenHotFlight);
            case FEW_UNEVEN -> writeOrders(file, new Simulation(Shape.ZIPF, 22_500, 32)::ordersByTime);
            case UNIFORM_PARQUET -> toParquet("FROM read_csv(" + literal(file(DataSet.UNIFORM)) + ")", file);
            case THREE_MONTHS -> toParquet(history(1), file);
            case THREE_YEARS ->
                toParquet(
                        "SELECT *, strftime(scheduled_landing, '%Y-%m') AS month FROM (" + history(QUARTERS_IN_HISTORY)
                                + ")",
                        file,
                        "PARTITION_BY (month)");
            case UNIFORM_ORC -> {
                try (OrcWriter out = new OrcWriter(file)) {
                    full(Shape.UNIFORM).ordersByTime(out::order);
                }
            }
            case CHANGE_FEED -> {
                try (CsvWriter out = new CsvWriter(open(file), CsvWriter.ORDER_COLUMNS + ",deleted", Spelling.PLAIN)) {
                    full(Shape.UNIFORM).ordersByTime(out::changes);
                }
            }
            case UNIFORM_AVRO -> {
                try (AvroWriter out = new AvroWriter(file)) {
                    full(Shape.UNIFORM).ordersByTime(out::order);
                }
            }
            case JOIN_ORDERS -> {
                try (CsvWriter out = new CsvWriter(open(file), CsvWriter.BARE_ORDER_COLUMNS, Spelling.PLAIN)) {
                    full(Shape.UNIFORM).ordersByTime(out::bareOrder);
                }
            }
            case JOIN_FLIGHTS -> {
                try (CsvWriter out = new CsvWriter(open(file), CsvWriter.LANDING_COLUMNS, Spelling.PLAIN)) {
                    full(Shape.UNIFORM).landings(out::landing);
                }
            }
        }
    }

    private Simulation full(Shape shape) {
        return new Simulation(shape, rows, flights);
    }

    private Simulation tenth() {
        return new Simulation(Shape.UNIFORM, rows / 10, flights);
    }

    /** One task must read a gzip file, whose start here shows no sign of the hot flight. */
    private void hiddenHotFlight(Consumer<Order> out) {
        tenth().ordersByTime(out);
        new Simulation(Shape.ALL_ON_ONE, rows * 3 / 10, flights).ordersByTime(out);
    }

    private static void writeOrders(Path file, Consumer<Consumer<Order>> source) throws IOException {
        writeOrders(file, Spelling.PLAIN, source);
    }

    private static void writeOrders(Path file, Spelling spelling, Consumer<Consumer<Order>> source) throws IOException {
        try (CsvWriter out = new CsvWriter(open(file), CsvWriter.ORDER_COLUMNS, spelling)) {
            source.accept(out::order);
        }
    }

    private static OutputStream open(Path file) throws IOException {
        OutputStream out = Files.newOutputStream(file);
        return file.toString().endsWith(".gz") ? new GZIPOutputStream(out, 1 << 16) : out;
    }

    /** A tenth of the rows, and earlier copies of them under other ids, in order of date. */
    private String history(int copies) throws IOException {
        return """
                SELECT orders.* REPLACE (order_id || copy AS order_id, scheduled_landing - back AS scheduled_landing,
                  actual_landing - back AS actual_landing, pickup_time - back AS pickup_time,
                  updated_at - back AS updated_at)
                FROM read_csv(%s) orders, (SELECT copy, to_weeks(14 * copy::INTEGER) AS back FROM range(%d) t(copy))
                ORDER BY 5
                """.formatted(literal(file(DataSet.TENTH)), copies);
    }

    private static void toParquet(String query, Path parquet, String... more) throws IOException {
        copy(
                query,
                parquet,
                (more.length == 0 ? "" : String.join(", ", more) + ", ") + "FORMAT parquet, COMPRESSION snappy");
    }

    private static void copy(String query, Path file, String options) throws IOException {
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("COPY (%s) TO %s (%s)".formatted(query, literal(file), options));
        } catch (SQLException e) {
            throw new IOException("Cannot write " + file, e);
        }
    }

    private static String literal(Path path) {
        return "'" + path.toString().replace("'", "''") + "'";
    }
}
