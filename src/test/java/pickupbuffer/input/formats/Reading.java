package pickupbuffer.input.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.Sampler;
import pickupbuffer.input.TableScanner;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** Reads files through the product's readers, and gives each row as text. */
final class Reading {
    private static final Configuration CONF = Product.configuration();

    private Reading() {}

    static List<String> whole(File file, String... settings) {
        return part(file, 0, file.length(), settings);
    }

    /** Parts of this many bytes, one after another. */
    static List<String> inParts(File file, long bytes) {
        return LongStream.iterate(0, start -> start < file.length(), start -> start + bytes)
                .boxed()
                .flatMap(start -> part(file, start, Math.min(bytes, file.length() - start)).stream())
                .toList();
    }

    /** The number of rows in each batch. */
    static List<Integer> batchSizes(File file) throws IOException {
        List<Integer> sizes = new ArrayList<>();
        try (BatchReader reader = open(file, 0, file.length())) {
            while (reader.next(RowBatch.MAX_ROWS)) {
                sizes.add(reader.batch().size());
            }
        }
        return sizes;
    }

    /** Reads every row as a run would. */
    static void parsed(File file) throws IOException, InterruptedException {
        RunConfig config = Samples.config(settings(file));
        TableScanner scanner = new TableScanner(
                new TableDescription(Table.ORDERS, config.settings), false, config, config.rules.periods.window);
        try (BatchReader reader = open(file, 0, file.length())) {
            int rows;
            do {
                rows = scanner.scanBatch(reader, RowBatch.MAX_ROWS, new Sampler.Observer() {});
            } while (rows > 0);
        }
    }

    @SuppressWarnings("deprecation") // Its replacement does not count a local file system's bytes.
    static long bytesReadForFirstRow(File file) throws IOException {
        LongSupplier bytesRead = () -> FileSystem.getAllStatistics().stream()
                .mapToLong(FileSystem.Statistics::getBytesRead)
                .sum();
        long before = bytesRead.getAsLong();
        try (BatchReader reader = open(file, 0, file.length())) {
            assertThat(reader.next(1)).isTrue();
            return bytesRead.getAsLong() - before;
        }
    }

    private static List<String> part(File file, long start, long length, String... settings) {
        List<String> rows = new ArrayList<>();
        try (BatchReader reader = open(file, start, length, settings)) {
            while (reader.next(RowBatch.MAX_ROWS)) {
                RowBatch batch = reader.batch();
                IntStream.range(0, batch.size()).forEach(row -> rows.add(text(batch, row)));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return rows;
    }

    private static String text(RowBatch batch, int row) {
        if (batch.isDamaged(row)) {
            return batch.place(row) + ": " + batch.damage(row);
        }
        return Arrays.stream(Column.values())
                .filter(batch::has)
                .map(column -> batch.cells(column).at(row))
                .map(cell -> cell.isEmpty() ? "" : cell.text)
                .collect(joining("|"));
    }

    private static BatchReader open(File file, long start, long length, String... settings) {
        Settings given = settings(file, settings);
        PlannedPart part =
                new PlannedPart("ORDERS", false, Samples.plan(given).getFiles().get(0), start, start + length);
        return BatchReader.open(new TableDescription(Table.ORDERS, given), part, CONF);
    }

    /** The orders are taken to have a flights table, so that a file needs only three columns. */
    private static Settings settings(File file, String... settings) {
        return Samples.settings(settings)
                .with(InputOptions.FLIGHTS.paths, "unread")
                .with(InputOptions.ORDERS.paths, file.toString());
    }
}
