package pickupbuffer.input.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;

/** The names of one file's columns, then of the fields inside them, then of its partition folders. */
public final class ColumnNames {
    private static final int MAX_SHOWN = 30;

    final List<PartitionValue> folders;
    /** How many are the file's own. */
    final int own;

    private final List<String> names;
    private final List<String> plain;
    private final int topLevel;

    public ColumnNames(List<String> ownNames, int topLevel, List<PartitionValue> folders) {
        this.topLevel = topLevel;
        this.folders = folders;
        own = ownNames.size();
        names = new ArrayList<>(ownNames);
        folders.forEach(folder -> names.add(folder.getColumn()));
        plain = names.stream().map(Header::plainName).collect(toList());
    }

    int size() {
        return names.size();
    }

    String get(int place) {
        return names.get(place);
    }

    /** The places that a name could mean. */
    List<Integer> find(String name) {
        String wanted = Header.plainName(name);
        List<Integer> found = where(0, own, wanted::equals);
        if (found.isEmpty()) {
            // Hive's command line puts the table's name in front.
            found = where(0, topLevel, each -> each.endsWith("." + wanted));
        }
        return found.isEmpty()
                ? where(own, size(), wanted::equals).stream().limit(1).collect(toList())
                : found;
    }

    boolean lookLikeNames() {
        return Header.lookLikeNames(names.subList(0, own));
    }

    @Override
    public String toString() {
        return names.stream()
                        .limit(MAX_SHOWN)
                        .map(Masking::ofName)
                        .map(Quoting::quoted)
                        .collect(joining(", "))
                + (size() > MAX_SHOWN ? " and " + (size() - MAX_SHOWN) + " more" : "");
    }

    private List<Integer> where(int from, int to, Predicate<String> test) {
        return IntStream.range(from, to)
                .filter(place -> test.test(plain.get(place)))
                .boxed()
                .collect(toList());
    }
}
