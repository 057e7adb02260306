package pickupbuffer.input.table;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.tuple.Pair;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RuleSettings;

/** How to read one input table. */
public final class TableDescription {
    public final Table table;
    public final InputOptions settings;
    public final List<String> paths;
    /** Whether the run has a flights table. */
    public final boolean joined;

    public final Optional<List<String>> header;
    public final Charset encoding;
    public final boolean quotes;
    public final boolean backslashEscapes;
    public final Optional<DateOrder> dateOrder;
    public final boolean ignoreOffsets;
    public final Optional<String> partitionColumn;
    public final Optional<String> snapshotColumn;
    public final List<Condition> conditions;

    private final Set<Column> needed;
    private final Envelope envelope;
    private final Map<Optional<Column>, String> theirNames;
    private final Map<Optional<Column>, Optional<String>> zones;

    public TableDescription(Table table, Settings given) {
        this.table = table;
        settings = InputOptions.of(table);
        paths = given.all(settings.paths);
        joined = isJoined(given);
        header = given.find(settings.header);
        encoding = given.get(settings.encoding);
        quotes = !given.get(settings.noQuotes);
        backslashEscapes = given.get(settings.backslashEscapes);
        if (backslashEscapes && !quotes) {
            throw new WrongSettingException(settings.backslashEscapes + " is for quoted cells, and " + settings.noQuotes
                    + " says that there are none. Give one of them.");
        }
        dateOrder = given.find(settings.dateOrder);
        ignoreOffsets = given.get(settings.ignoreOffsets);
        partitionColumn = given.find(settings.partitionColumn);
        snapshotColumn = given.find(settings.snapshotColumn);
        conditions = given.all(settings.where);
        theirNames = byColumn(given, settings.column);
        String nameOfFlight = theirNames.getOrDefault(Optional.of(Column.FLIGHT_NUMBER), "");
        envelope =
                new Envelope(StringUtils.defaultIfEmpty(theirNames.get(Optional.of(table.keyColumn())), nameOfFlight));
        needed = table.neededColumns(joined);
        theirNames.forEach((column, name) -> {
            if (name.isEmpty() && needed.contains(column.get())) {
                throw new WrongSettingException(settings.column + " cannot ignore " + column.get()
                        + ", which is needed. Put your name for it after the =.");
            } else if (!name.isEmpty()) {
                needed.add(column.get());
            }
        });
        if (given.has(RuleSettings.COMPLETED_STATUS)) {
            needed.add(Column.STATUS);
        }
        zones = byColumn(given, settings.timeZone);
        // A zone for a landing time that the orders do not have was meant for the flights table.
        Stream.of(Column.SCHEDULED_LANDING, Column.ACTUAL_LANDING)
                .filter(column -> zones.containsKey(Optional.of(column)))
                .forEach(needed::add);
        // A plain --time-zone speaks of all times, so the flights table follows it unless it has its own.
        Map<Optional<Column>, Optional<String>> ofOrders = byColumn(given, InputOptions.ORDERS.timeZone);
        zones.putIfAbsent(Optional.empty(), ofOrders.getOrDefault(Optional.empty(), Optional.empty()));
    }

    /** The orders, then the flights table if there is one. */
    public static List<TableDescription> of(Settings given) {
        if (!given.has(InputOptions.ORDERS.paths)) {
            throw Settings.missing(InputOptions.ORDERS.paths);
        }
        TableDescription orders = new TableDescription(Table.ORDERS, given);
        if (orders.joined) {
            return Arrays.asList(orders, new TableDescription(Table.FLIGHTS, given));
        }
        for (Setting<?> setting : InputOptions.FLIGHTS.all) {
            if (given.has(setting)) {
                throw new WrongSettingException(setting + " describes a flights table. Name one with --flights PATH.");
            }
        }
        return Collections.singletonList(orders);
    }

    public static boolean isJoined(Settings given) {
        return given.has(InputOptions.FLIGHTS.paths);
    }

    /** The names to look for. There is none for a column that the user has us ignore. */
    List<String> namesOf(Column column) {
        String theirs = theirNames.get(Optional.of(column));
        if (theirs == null) {
            return column.isFlag() ? envelope.namesOf(column) : column.usualNames;
        }
        return theirs.isEmpty() ? Collections.emptyList() : Collections.singletonList(theirs);
    }

    /** The names under which a feed gives the column as it was before a change. */
    List<String> namesBefore(Column column) {
        List<String> names = new ArrayList<>();
        if (!column.isFlag()) {
            namesOf(column).forEach(name -> envelope.nameBefore(name).ifPresent(names::add));
        }
        return names;
    }

    /** Whether only a deleted row needs a field of this name, so that rows which were read without it are right. */
    public boolean isOnlyForDeletes(String name) {
        List<String> names = new ArrayList<>(namesOf(Column.DELETED));
        table.columns().forEach(column -> names.addAll(namesBefore(column)));
        return names.stream()
                .flatMap(TableDescription::partsOf)
                .map(Header::plainName)
                .anyMatch(Header.plainName(name)::equals);
    }

    /** Every name that is looked for, in its plain form. */
    public Set<String> wantedNames() {
        List<String> names = new ArrayList<>();
        table.columns().forEach(column -> names.addAll(namesOf(column)));
        table.columns().forEach(column -> names.addAll(namesBefore(column)));
        names.addAll(names.stream().flatMap(TableDescription::partsOf).collect(toList()));
        conditions.forEach(condition -> names.add(condition.column));
        return names.stream().map(Header::plainName).collect(toSet());
    }

    static Stream<String> partsOf(String name) {
        return Arrays.stream(name.split("\\+", -1)).filter(part -> !part.trim().isEmpty());
    }

    /** An optional column becomes needed once the user names it, or its values. */
    public boolean needs(Column column) {
        return needed.contains(column);
    }

    /** Empty for the destination's zone. One app records the driver's arrival and the pickup, so they share a zone. */
    public Optional<String> zoneOf(Column column) {
        if (zones.containsKey(Optional.of(column))) {
            return zones.get(Optional.of(column));
        }
        return column == Column.DRIVER_ARRIVED ? zoneOf(Column.PICKUP_TIME) : zones.get(Optional.<Column>empty());
    }

    /** A column's times in words. */
    public String kindOf(Column column, boolean instants) {
        String zone = zoneOf(column).map(name -> "in " + name).orElse("at the airport");
        return instants ? "instants" : "clock readings " + zone;
    }

    private static <T> Map<Optional<Column>, T> byColumn(Settings given, Setting<Pair<Optional<Column>, T>> setting) {
        Map<Optional<Column>, T> values = new HashMap<>();
        for (Pair<Optional<Column>, T> entry : given.all(setting)) {
            if (!entry.getValue().equals(values.computeIfAbsent(entry.getKey(), unused -> entry.getValue()))) {
                throw new WrongSettingException(setting + " has two values for "
                        + entry.getKey().map(Column::toString).orElse("all columns") + ". Keep one.");
            }
        }
        return values;
    }
}
