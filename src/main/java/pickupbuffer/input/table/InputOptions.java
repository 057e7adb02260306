package pickupbuffer.input.table;

import static java.util.stream.Collectors.toList;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;

/** The options that describe one input table. */
public final class InputOptions {
    private static final String COMMA_BEFORE_PAIR = ",(?=\\s*[\\w -]+=)";

    public static final InputOptions ORDERS = new InputOptions(
            Table.ORDERS,
            "The orders: hive:DATABASE.TABLE, an Iceberg table's folder, or a file, folder or glob of delimited"
                    + " text, JSON lines, Avro, Parquet or ORC.");
    public static final InputOptions FLIGHTS =
            new InputOptions(Table.FLIGHTS, "A table of landings, for orders that have no landing times of their own.");

    public final Setting<String> paths;
    public final Setting<ForColumn<String>> column;
    public final Setting<List<String>> header;
    public final Setting<Charset> encoding;
    public final Setting<Boolean> noQuotes;
    public final Setting<Boolean> backslashEscapes;
    public final Setting<DateOrder> dateOrder;
    public final Setting<ForColumn<Optional<String>>> timeZone;
    public final Setting<Boolean> ignoreOffsets;
    public final Setting<String> partitionColumn;
    public final Setting<String> snapshotColumn;
    public final Setting<Condition> where;

    public final List<Setting<?>> all;
    private final Table table;

    /** A value for one column or, where {@link #column} is empty, for all. */
    public static final class ForColumn<T> {
        final Optional<Column> column;
        final T value;

        private ForColumn(Optional<Column> column, T value) {
            this.column = column;
            this.value = value;
        }
    }

    private InputOptions(Table table, String about) {
        this.table = table;
        paths = new Setting<>(table.toString(), "PATH", Values::text, about);
        column = option(
                "column",
                "OURS=THEIRS",
                this::renaming,
                "Your name for one of our columns, such as pickup_time=board_ts, a field as flight.no, or two columns"
                        + " as carrier+number. Repeat as needed. With nothing after the =, the column is ignored.");
        header = option(
                "header",
                "A,B,C",
                Values.commaSeparated(name -> name),
                "The names of all columns, for text files with no header.");
        encoding = Setting.withDefault(
                table.prefix + "encoding",
                "NAME",
                "UTF-8",
                InputOptions::charset,
                help("encoding", "The encoding of text files."));
        noQuotes = flag("no-quotes", "Quotes in text files are ordinary characters, as Hive and MySQL write them.");
        backslashEscapes = flag("backslash-escapes", "A quote in a quoted cell follows a backslash, as from Spark.");
        dateOrder = option(
                "date-order",
                "ORDER",
                Values.oneOf(DateOrder.class),
                "day-first, month-first or year-first: how to read 3/4/2024 or 24/03/04, if the data does not show"
                        + " it.");
        timeZone = option(
                "time-zone",
                "[COLUMN=]ZONE",
                this::zoning,
                "The zone of times with no offset: airport (the destination's, the default) or an IANA zone, for all"
                        + " columns or for one.");
        ignoreOffsets = flag("ignore-offsets", "Times are local, although labelled UTC or with an offset.");
        partitionColumn = option(
                "partition-column",
                "NAME",
                Values::text,
                "Skips NAME=date folders and Iceberg partitions from over 2 days before the window. It must be the"
                        + " landing date or a later one, never the booking date.");
        snapshotColumn = option(
                "snapshot-column",
                "NAME",
                Values::text,
                "Each NAME=date folder is a full copy. Reads only the latest up to the as-of date.");
        where = option(
                        "where",
                        "COLUMN=A,B",
                        Condition::new,
                        "Keeps only rows with one of these values in any column of yours or, with !=, with none of"
                                + " them. Repeat as needed: all must hold.")
                .keyed();
        Stream.of(column, timeZone)
                .forEach(pairs -> pairs.splitAt(COMMA_BEFORE_PAIR).keyed());
        all = Setting.listOf(
                paths,
                column,
                where,
                header,
                encoding,
                noQuotes,
                backslashEscapes,
                dateOrder,
                timeZone,
                ignoreOffsets,
                partitionColumn,
                snapshotColumn);
    }

    public static InputOptions of(Table table) {
        return table == Table.ORDERS ? ORDERS : FLIGHTS;
    }

    private Setting<Boolean> flag(String name, String forOrders) {
        return Setting.flag(table.prefix + name, help(name, forOrders));
    }

    private <T> Setting<T> option(String name, String label, Function<String, T> parser, String forOrders) {
        return new Setting<>(table.prefix + name, label, parser, help(name, forOrders));
    }

    private String help(String option, String forOrders) {
        return table == Table.ORDERS ? forOrders : "As --" + option + ".";
    }

    private ForColumn<String> renaming(String text) {
        String[] sides = text.split("=", 2);
        Values.require(sides.length == 2, "give our name, = and yours, such as flight_number=flt");
        return new ForColumn<>(Optional.of(columnNamed(sides[0], any -> true)), sides[1].trim());
    }

    private ForColumn<Optional<String>> zoning(String text) {
        String[] sides = text.split("=", 2);
        String zone = sides[sides.length - 1].trim();
        return new ForColumn<>(
                sides.length == 2 ? Optional.of(columnNamed(sides[0], Column::isTime)) : Optional.empty(),
                zone.equalsIgnoreCase("airport") ? Optional.empty() : Optional.of(ZoneClock.requireZone(zone)));
    }

    private Column columnNamed(String name, Predicate<Column> allowed) {
        List<Column> choices = table.columns().stream().filter(allowed).collect(toList());
        return choices.stream()
                .filter(choice -> Header.plainName(choice.name()).equals(Header.plainName(name)))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("before the = goes one of " + StringUtils.join(choices, ", ")));
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(
                    "give an encoding such as UTF-8, UTF-16, windows-1252 or GB18030", unknown);
        }
    }
}
