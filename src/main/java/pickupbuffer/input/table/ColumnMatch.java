package pickupbuffer.input.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;

/** Where the columns that a run reads are among one file's. */
public final class ColumnMatch {
    private final TableDescription description;
    private final List<PartitionValue> folders;
    private final ColumnNames names;

    /** The candidates for each column or, for one in {@link #inParts}, its parts. */
    private final Map<Column, List<Integer>> places = new EnumMap<>(Column.class);

    /** The same in a feed's copy of the row from before the change. */
    private final Map<Column, List<Integer>> placesBefore = new EnumMap<>(Column.class);

    private final Set<Column> inParts = EnumSet.noneOf(Column.class);
    private final Map<Condition, List<Integer>> conditionPlaces = new LinkedHashMap<>();

    public ColumnMatch(
            TableDescription description, List<String> ownNames, int topLevel, List<PartitionValue> folders) {
        this.description = description;
        this.folders = folders;
        names = new ColumnNames(ownNames, topLevel, folders);
        for (Column column : description.table.columns()) {
            places.put(column, findAll(column, description.namesOf(column)));
            placesBefore.put(column, findAll(column, description.namesBefore(column)));
        }
        for (Condition condition : description.conditions) {
            conditionPlaces.put(condition, find(condition));
        }
    }

    /** Our columns that are needed and not here. */
    public List<Column> lacking() {
        return places.keySet().stream()
                .filter(column ->
                        description.needs(column) && places.get(column).isEmpty())
                .collect(toList());
    }

    public boolean hasSamePlacesAs(ColumnMatch other) {
        return places.equals(other.places) && conditionPlaces.equals(other.conditionPlaces);
    }

    /** What the file calls each of our columns that it has. */
    public Map<Column, String> found() {
        Map<Column, String> found = new EnumMap<>(Column.class);
        places.forEach((column, at) -> {
            if (!at.isEmpty()) {
                String separator = inParts.contains(column) ? "+" : " or ";
                found.put(column, at.stream().map(this::describe).collect(joining(separator)));
            }
        });
        return found;
    }

    /** The name of the column or the partition folder that gives one of ours. Empty if there is none. */
    public String nameOf(Column column) {
        return placesOf(column).stream().findFirst().map(names::get).orElse("");
    }

    /** How many of the file's own columns a run reads. */
    public long ownColumnsRead() {
        return placesRead().stream().filter(place -> !names.isFolder(place)).count();
    }

    /** The file's columns and partition folders that no option makes us read. */
    public List<String> unread() {
        Set<Integer> read = placesRead();
        return IntStream.range(0, names.size())
                .filter(place -> !read.contains(place))
                .mapToObj(names::get)
                .filter(name -> !name.isEmpty())
                .map(Masking::ofName)
                .collect(toList());
    }

    /** The refusal of a file that lacks a column, with this advice after it. */
    public Optional<MissingColumnException> refusal(String file, boolean surelyNames, String advice) {
        List<String> others = areNames(surelyNames) ? unread() : Collections.emptyList();
        return whatItLacks(file, surelyNames)
                .map(lack -> new MissingColumnException(
                        lack + (lacking().isEmpty() ? "" : advice),
                        description.table,
                        found().keySet(),
                        lacking(),
                        others));
    }

    /** A line of text is not surely names, since it may be a row. */
    private boolean areNames(boolean surelyNames) {
        return surelyNames || ownColumnsRead() > 1 || names.lookLikeNames();
    }

    /** Says what the file lacks, if anything. */
    public Optional<String> whatItLacks(String file, boolean surelyNames) {
        String has = areNames(surelyNames)
                ? ". It has " + names.display() + ".\n"
                : ". No line at its top looks like a header.\n";
        List<Column> lacking = lacking();
        if (!lacking.isEmpty()) {
            String wanted = lacking.stream()
                    .map(column -> description.namesOf(column).get(0))
                    .collect(joining(" or "));
            return Optional.of(file + " has no column named " + Quoting.printable(wanted) + has
                    + "If yours has another name, give " + description.settings.column + " " + lacking.get(0)
                    + "=YOUR_NAME." + landingsHint(lacking));
        }
        return description.conditions.stream()
                .filter(condition -> conditionPlaces.get(condition).isEmpty())
                .findFirst()
                .map(condition -> file + " has no column named " + Quoting.quoted(condition.column) + has
                        + description.settings.where + " needs that column in every file.");
    }

    /** Refuses a file in which two columns could be the same one of ours. Only {@code deleted} may be several. */
    public void requireUnambiguous(String file) {
        places.forEach((column, at) -> {
            if (column != Column.DELETED && !inParts.contains(column)) {
                requireOne(file, column.toString(), at);
            }
        });
        conditionPlaces.forEach((condition, at) -> requireOne(file, Quoting.quoted(condition.column), at));
    }

    /** The places of the columns and partition folders that a run reads. */
    public Set<Integer> placesRead() {
        return Stream.of(places.values(), placesBefore.values(), conditionPlaces.values())
                .flatMap(Collection::stream)
                .flatMap(List::stream)
                .collect(toSet());
    }

    /** Empty for a column that the file lacks. There are several for its parts, or for flags that each delete. */
    public List<Integer> placesOf(Column column) {
        return Collections.unmodifiableList(places.getOrDefault(column, Collections.emptyList()));
    }

    /** The same in a feed's copy of the row from before the change. */
    public List<Integer> placesBefore(Column column) {
        return Collections.unmodifiableList(placesBefore.getOrDefault(column, Collections.emptyList()));
    }

    public Optional<Integer> placeOf(Condition condition) {
        return conditionPlaces.get(condition).stream().findFirst();
    }

    public boolean isInParts(Column column) {
        return inParts.contains(column);
    }

    /** Present if the place is that of a partition folder. */
    public Optional<String> folderValueAt(int place) {
        return names.isFolder(place)
                ? Optional.of(folders.get(place - names.ownCount).getValue())
                : Optional.empty();
    }

    /** Those of our columns that are read from the column which the condition tests. */
    public Set<Column> columnsTestedBy(Condition condition) {
        List<Integer> tested = conditionPlaces.get(condition);
        return places.keySet().stream()
                .filter(column -> !inParts.contains(column) && !Collections.disjoint(places.get(column), tested))
                .collect(toSet());
    }

    /** Whether a time in parts takes its date from the same column as the scheduled landing does. */
    public boolean sharesScheduledDate(Column time) {
        return inParts.contains(time)
                && inParts.contains(Column.SCHEDULED_LANDING)
                && datePlace(time) == datePlace(Column.SCHEDULED_LANDING);
    }

    private List<Integer> findAll(Column column, List<String> candidates) {
        List<List<Integer>> found =
                candidates.stream().map(name -> find(column, name)).distinct().collect(toList());
        Stream<Integer> all = found.stream().flatMap(List::stream);
        return (inParts.contains(column) ? all : all.distinct()).collect(toList());
    }

    /** A name is tried as it stands before a plus in it is taken to join two. */
    private List<Integer> find(Column column, String name) {
        List<Integer> whole = names.find(name);
        List<List<Integer>> parts =
                TableDescription.partsOf(name).map(names::find).collect(toList());
        if (!whole.isEmpty() || parts.size() < 2 || parts.stream().anyMatch(part -> part.size() != 1)) {
            return whole;
        }
        inParts.add(column);
        return parts.stream().flatMap(List::stream).collect(toList());
    }

    private int datePlace(Column time) {
        return places.get(time).get(0);
    }

    /** A condition names one of the file's columns or, failing that, one of ours. */
    private List<Integer> find(Condition condition) {
        List<Integer> theirs = names.find(condition.column);
        if (!theirs.isEmpty()) {
            return theirs;
        }
        String wanted = Header.plainName(condition.column);
        return places.keySet().stream()
                .filter(column -> Header.plainName(column.name()).equals(wanted))
                .findAny()
                .map(places::get)
                .orElse(Collections.emptyList());
    }

    private String describe(int place) {
        return names.isFolder(place) ? "the folder's name" : names.get(place);
    }

    private void requireOne(String file, String column, List<Integer> at) {
        if (at.size() > 1) {
            throw new UnusableInputException(file + " has more than one column that could be " + column + ": "
                    + at.stream().map(place -> Quoting.quoted(names.get(place))).collect(joining(" and "))
                    + ". Rename or remove the one that is not.");
        }
    }

    private String landingsHint(List<Column> lacking) {
        boolean lacksLanding = lacking.contains(Column.SCHEDULED_LANDING) || lacking.contains(Column.ACTUAL_LANDING);
        if (description.table != Table.ORDERS || !lacksLanding) {
            return "";
        }
        return description.joined
                ? " For the flights table's zone, give --flights-time-zone."
                : " If landing times are in another table, give --flights PATH.";
    }
}
