package pickupbuffer.benchmark.run;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The result of one run: the figures that every contender computes, by flight. */
record Buffers(Entry source, Map<String, String> byFlight) {
    private static final List<String> FLIGHT = List.of("flight_number", "origin", "destination");
    private static final List<String> FIGURES = List.of(
            "scheduled_time", "basis", "buffer_minutes", "buffer_seconds", "own_orders", "pooled_orders", "samples");
    private static final CSVFormat WITH_HEADER =
            CSVFormat.DEFAULT.builder().setHeader().get();
    private static final int DIFFERENCES_SHOWN = 5;

    /** Reads a CSV file, or the folder of parts that Spark writes. */
    static Buffers read(Entry source, Path csv) throws IOException {
        SortedMap<String, String> byFlight = new TreeMap<>();
        for (Path part : parts(csv)) {
            try (CSVParser rows = CSVParser.parse(part, StandardCharsets.UTF_8, WITH_HEADER)) {
                for (CSVRecord row : rows) {
                    if (byFlight.put(cells(row, FLIGHT), cells(row, FIGURES)) != null) {
                        throw new BenchmarkFailure(source + " lists " + cells(row, FLIGHT) + " twice.");
                    }
                }
            }
        }
        if (byFlight.isEmpty()) {
            throw new BenchmarkFailure(source + " gave no buffers.");
        }
        return new Buffers(source, byFlight);
    }

    void requireSameAs(Buffers other) {
        List<String> differing = Stream.concat(byFlight.keySet().stream(), other.byFlight.keySet().stream())
                .filter(flight -> !Objects.equals(byFlight.get(flight), other.byFlight.get(flight)))
                .distinct()
                .toList();
        if (differing.isEmpty()) {
            return;
        }
        String examples = differing.stream()
                .limit(DIFFERENCES_SHOWN)
                .map(flight -> "  %s: %s against %s".formatted(flight, figures(flight), other.figures(flight)))
                .collect(Collectors.joining("\n"));
        throw new BenchmarkFailure("%s differs from %s. Flights that differ: %d. Columns: %s%n%s"
                .formatted(source, other.source, differing.size(), String.join(",", FIGURES), examples));
    }

    private String figures(String flight) {
        return byFlight.getOrDefault(flight, "no row");
    }

    private static List<Path> parts(Path csv) throws IOException {
        if (!Files.isDirectory(csv)) {
            return List.of(csv);
        }
        try (Stream<Path> files = Files.list(csv)) {
            return files.filter(file -> file.toString().endsWith(".csv")).toList();
        }
    }

    private static String cells(CSVRecord row, List<String> columns) {
        return columns.stream().map(row::get).collect(Collectors.joining(","));
    }
}
