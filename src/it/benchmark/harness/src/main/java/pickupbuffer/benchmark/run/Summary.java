package pickupbuffer.benchmark.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What the product's {@code --json} says about a run. */
public record Summary(long rowsRead, List<Long> reducerRows, List<Long> reducerMillis) {
    static Summary read(Path json) throws IOException {
        JsonNode summary = new ObjectMapper().readTree(json.toFile());
        return new Summary(
                summary.requiredAt("/rows/read").asLong(),
                numbers(summary.required("reducer_rows")),
                numbers(summary.required("reducer_millis")));
    }

    private static List<Long> numbers(JsonNode array) {
        List<Long> numbers = new ArrayList<>();
        array.forEach(number -> numbers.add(number.asLong()));
        return numbers;
    }

    public double meanRows() {
        return reducerRows.stream().mapToLong(Long::longValue).average().orElseThrow();
    }

    public double busiestOverMean() {
        return Collections.max(reducerRows) / meanRows();
    }

    public double slowestReducerSeconds() {
        return Collections.max(reducerMillis) / 1000.0;
    }
}
