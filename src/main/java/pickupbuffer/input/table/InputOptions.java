package pickupbuffer.input.table;

import static java.util.stream.Collectors.toList;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.tuple.Pair;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;

/** The options that describe one input table. */
@SuppressWarnings("ImmutableEnumChecker") // Nothing changes once a constant has been made.
public enum InputOptions {
    ORDERS,
    FLIGHTS;

    /** Several COLUMN=VALUE pairs may share one value, with commas between them. */
    private static final String BETWEEN_PAIRS = ",(?=\\s*[\\w -]+=)";

    private final Table table = Table.valueOf(name());

    /** In the order that help shows them. */
    public final List<Setting<?>> all = new ArrayList<>();

    public final Setting<String> paths = add(Setting.paths(table.toString()));
    public final Setting<Pair<Optional<Column>, String>> column = pairs("column", "OURS=THEIRS", this::renaming);
    public final Setting<Condition> where =
            add(Setting.of(table.prefix + "where", "COLUMN=A,B", Condition::new).keyed());
    public final Setting<List<String>> header = option("header", "A,B,C", Values.commaSeparated(name -> name));
    public final Setting<Charset> encoding =
            add(Setting.withDefault(table.prefix + "encoding", "NAME", InputOptions::charset, "UTF-8"));
    public final Setting<Boolean> noQuotes = flag("no-quotes");
    public final Setting<Boolean> backslashEscapes = flag("backslash-escapes");
    public final Setting<DateOrder> dateOrder = option("date-order", "ORDER", Values.oneOf(DateOrder.class));
    public final Setting<Pair<Optional<Column>, Optional<String>>> timeZone =
            pairs("time-zone", "[COLUMN=]ZONE", this::zoning);
    public final Setting<Boolean> ignoreOffsets = flag("ignore-offsets");
    public final Setting<String> partitionColumn = option("partition-column", "NAME", Values::text);
    public final Setting<String> snapshotColumn = option("snapshot-column", "NAME", Values::text);

    public static InputOptions of(Table table) {
        return table == Table.ORDERS ? ORDERS : FLIGHTS;
    }

    private <T> Setting<T> add(Setting<T> setting) {
        all.add(setting);
        return setting;
    }

    private Setting<Boolean> flag(String name) {
        return add(Setting.flag(table.prefix + name));
    }

    private <T> Setting<T> option(String name, String label, Function<String, T> parser) {
        return add(Setting.of(table.prefix + name, label, parser));
    }

    private <T> Setting<T> pairs(String name, String label, Function<String, T> parser) {
        return add(Setting.of(table.prefix + name, label, parser)
                .splitAt(BETWEEN_PAIRS)
                .keyed());
    }

    private Pair<Optional<Column>, String> renaming(String text) {
        String[] sides = text.split("=", 2);
        Values.require(sides.length == 2, "give our name, = and yours, such as flight_number=flt");
        return Pair.of(Optional.of(columnNamed(sides[0], any -> true)), sides[1].trim());
    }

    /** With no column, the zone is for all columns. */
    private Pair<Optional<Column>, Optional<String>> zoning(String text) {
        String[] sides = text.split("=", 2);
        String zone = sides[sides.length - 1].trim();
        return Pair.of(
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
