package pickupbuffer.input.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import pickupbuffer.common.csv.Header;

/**
 * Where a change feed keeps what it says about a row, when the row itself is a record inside each message. It is known
 * from the name of the field that gives the id, such as {@code payload.after.id}.
 */
final class Envelope {
    /** Records beside the row that hold flags. This one is Datastream's. */
    private static final List<String> METADATA_RECORDS = Arrays.asList("", "source_metadata.");
    /** Maxwell calls the row {@code data}, and the kind of change beside it {@code type}. */
    private static final String ROW_BESIDE_TYPE = "data";
    // Debezium and GoldenGate give the row after the change and before it. A deleted row has no after.
    private static final String AFTER = "after";
    private static final String BEFORE = "before";

    /** The records around the id, outermost first. */
    private final List<String> records;

    Envelope(String nameOfId) {
        List<String> path =
                Arrays.asList(StringUtils.substringBefore(nameOfId, "+").split("\\.", -1));
        records = path.subList(0, path.size() - 1);
    }

    /** A flag's usual names at the top, in each record around the id, and in the metadata beside those. */
    List<String> namesOf(Column flag) {
        List<String> names = new ArrayList<>();
        for (int depth = 0; depth <= records.size(); depth++) {
            for (String metadata : METADATA_RECORDS) {
                String prefix = prefix(depth) + metadata;
                flag.usualNames.forEach(name -> names.add(prefix + name));
            }
            if (flag == Column.CHANGE_TYPE && isRecord(depth, ROW_BESIDE_TYPE)) {
                names.add(prefix(depth) + "type");
            }
        }
        return names;
    }

    /** The twin in {@code before} of a field of {@code after}. Empty for any other name. */
    Optional<String> nameBefore(String name) {
        for (int depth = 0; depth < records.size(); depth++) {
            String after = prefix(depth + 1);
            if (isRecord(depth, AFTER) && Strings.CI.startsWith(name, after)) {
                return Optional.of(Strings.CI.replace(name, after, prefix(depth) + BEFORE + "."));
            }
        }
        return Optional.empty();
    }

    private boolean isRecord(int depth, String name) {
        return depth < records.size() && Header.plainName(records.get(depth)).equals(name);
    }

    private String prefix(int depth) {
        return records.subList(0, depth).stream().map(record -> record + ".").collect(joining());
    }
}
