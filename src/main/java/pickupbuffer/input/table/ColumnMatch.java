package pickupbuffer.input.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;

/** Where the columns that a run reads are among one file's. */
public final class ColumnMatch {
    private final TableDescription options;
    private final ColumnNames names;
    /** The candidates for each column or, for one in {@link #inParts}, its parts. */
    private final Map<Column, List<Integer>> places = new EnumMap<>(Column.class);

    private final Set<Column> inParts = EnumSet.noneOf(Column.class);
    private final Map<Condition, List<Integer>> conditionPlaces = new LinkedHashMap<>();

    public ColumnMatch(TableDescription options, ColumnNames names) {
        this.options = options;
        this.names = names;
        for (Column column : options.table.columns()) {
            places.put(
                    column,
                    options.namesOf(column).stream()
                            .flatMap(name -> find(column, name).stream())
                            .collect(toList()));
        }
        for (Condition condition : options.conditions) {
            List<Integer> theirs = names.find(condition.column);
            Optional<Column> ours = places.keySet().stream()
                    .filter(column -> Header.plainName(column.name()).equals(Header.plainName(condition.column)))
                    .findAny();
            conditionPlaces.put(
                    condition, theirs.isEmpty() ? ours.map(places::get).orElse(theirs) : theirs);
        }
    }

    /** Our columns that are needed and not here. */
    public List<Column> lacking() {
        return places.keySet().stream()
                .filter(column -> options.needs(column) && places.get(column).isEmpty())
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
                found.put(
                        column,
                        at.stream()
                                .map(place -> place < names.own ? names.get(place) : "the folder's name")
                                .collect(joining(inParts.contains(column) ? "+" : " or ")));
            }
        });
        return found;
    }

    /** How many of the file's own columns a run reads. */
    public long ownColumnsRead() {
        return placesRead().stream().filter(place -> place < names.own).count();
    }

    /** The file's columns and partition folders that no option makes us read. */
    public List<String> unread() {
        Set<Integer> read = placesRead();
        return IntStream.range(0, names.size())
                .filter(place -> !read.contains(place) && !names.get(place).isEmpty())
                .mapToObj(place -> Masking.ofName(names.get(place)))
                .collect(toList());
    }

    /**
     * Says what the file lacks, if anything.
     *
     * @param surelyNames false for a line of text, which may be a row
     */
    public Optional<String> whatItLacks(String file, boolean surelyNames) {
        String has = surelyNames || ownColumnsRead() > 1 || names.lookLikeNames()
                ? ". It has " + names + ".\n"
                : ". No line at its top looks like a header.\n";
        List<Column> lacking = lacking();
        if (!lacking.isEmpty()) {
            return Optional.of(file + " has no column named "
                    + lacking.stream()
                            .map(column ->
                                    Quoting.printable(options.namesOf(column).get(0)))
                            .collect(joining(" or "))
                    + has + "If yours has another name, give " + options.settings.column.option() + " "
                    + lacking.get(0) + "=YOUR_NAME." + landingsHint(lacking));
        }
        return options.conditions.stream()
                .filter(condition -> conditionPlaces.get(condition).isEmpty())
                .findFirst()
                .map(condition -> file + " has no column named " + Quoting.quoted(condition.column) + has
                        + options.settings.where.option() + " needs that column in every file.");
    }

    /** Gives the row its cells. Those of folders are filled here, and the others are returned by their place. */
    public SortedMap<Integer, Cell> bind(String file, Row row) {
        SortedMap<Integer, Cell> cells = new TreeMap<>();
        Function<Integer, Cell> cellAt = place -> cells.computeIfAbsent(place, unused -> new Cell());
        places.forEach((column, at) -> {
            if (inParts.contains(column)) {
                row.provide(
                        column, new JoinedCell(column, at.stream().map(cellAt).collect(toList())));
                return;
            }
            if (column != Column.DELETED) {
                requireOne(file, column.toString(), at);
            }
            at.forEach(place -> row.provide(column, cellAt.apply(place)));
        });
        conditionPlaces.forEach((condition, at) -> {
            requireOne(file, Quoting.quoted(condition.column), at);
            row.provide(condition, at.isEmpty() ? new Cell() : cellAt.apply(at.get(0)));
        });
        row.sharesScheduledDate = Stream.of(Column.ACTUAL_LANDING, Column.PICKUP_TIME, Column.DRIVER_ARRIVED)
                .filter(column -> inParts.contains(column)
                        && inParts.contains(Column.SCHEDULED_LANDING)
                        && datePlace(column) == datePlace(Column.SCHEDULED_LANDING))
                .toArray(Column[]::new);
        cells.tailMap(names.own)
                .forEach((place, cell) ->
                        cell.setText(names.folders.get(place - names.own).getValue()));
        return cells.headMap(names.own);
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

    private Set<Integer> placesRead() {
        return Stream.concat(places.values().stream(), conditionPlaces.values().stream())
                .flatMap(List::stream)
                .collect(toSet());
    }

    private void requireOne(String file, String column, List<Integer> at) {
        if (at.size() > 1) {
            throw new UnusableInputException(file + " has more than one column that could be " + column + ": "
                    + at.stream().map(place -> Quoting.quoted(names.get(place))).collect(joining(" and "))
                    + ". Rename or remove the one that is not.");
        }
    }

    private String landingsHint(List<Column> lacking) {
        if (options.table != Table.ORDERS
                || !(lacking.contains(Column.SCHEDULED_LANDING) || lacking.contains(Column.ACTUAL_LANDING))) {
            return "";
        }
        return options.joined
                ? " For the flights table's zone, give --flights-time-zone."
                : " If landing times are in another table, give --flights PATH.";
    }
}
