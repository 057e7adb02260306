package pickupbuffer.input.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;

/** The names of one file's columns, then of the fields inside them, then of its partition folders. */
final class ColumnNames {
    private static final int MAX_SHOWN = 30;

    /** How many of the names are the file's own. Those of folders start at this place. */
    final int ownCount;

    private final int topLevelCount;
    private final List<String> names;
    private final List<String> plainNames;

    ColumnNames(List<String> ownNames, int topLevelCount, List<PartitionValue> folders) {
        this.topLevelCount = topLevelCount;
        ownCount = ownNames.size();
        names = new ArrayList<>(ownNames);
        folders.forEach(folder -> names.add(folder.getColumn()));
        plainNames = names.stream().map(Header::plainName).collect(toList());
    }

    int size() {
        return names.size();
    }

    String get(int place) {
        return names.get(place);
    }

    boolean isFolder(int place) {
        return place >= ownCount;
    }

    /** The places that a name could mean. */
    List<Integer> find(String name) {
        String wanted = Header.plainName(name);
        List<Integer> found = placesBefore(ownCount, wanted::equals);
        if (found.isEmpty()) {
            // Hive's command line puts the table's name in front.
            found = placesBefore(topLevelCount, each -> each.endsWith("." + wanted));
        }
        int folder = plainNames.indexOf(wanted);
        return found.isEmpty() && folder >= 0 ? Collections.singletonList(folder) : found;
    }

    boolean lookLikeNames() {
        return Header.lookLikeNames(names.subList(0, ownCount));
    }

    /** The first names, masked and quoted, for a message. */
    String display() {
        String shown = names.stream()
                .limit(MAX_SHOWN)
                .map(Masking::ofName)
                .map(Quoting::quoted)
                .collect(joining(", "));
        return size() > MAX_SHOWN ? shown + " and " + (size() - MAX_SHOWN) + " more" : shown;
    }

    private List<Integer> placesBefore(int end, Predicate<String> test) {
        return IntStream.range(0, end)
                .filter(place -> test.test(plainNames.get(place)))
                .boxed()
                .collect(toList());
    }
}
