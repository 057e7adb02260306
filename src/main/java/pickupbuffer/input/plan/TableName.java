package pickupbuffer.input.plan;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.text.Quoting;

/** A table as users give it: {@code hive:sales.orders}. */
public final class TableName {
    private static final String PREFIX = "hive:";
    private static final Pattern NAME = Pattern.compile("(?:`?(\\w+)`?\\.)?`?(\\w+)`?");

    final String database;
    final String table;

    private TableName(String database, String table) {
        this.database = database;
        this.table = table;
    }

    /** Empty for a path. */
    public static Optional<TableName> of(String typed) {
        if (!Strings.CI.startsWith(typed, PREFIX)) {
            return Optional.empty();
        }
        Matcher name = NAME.matcher(typed.substring(PREFIX.length()).toLowerCase(Locale.ROOT));
        if (!name.matches()) {
            throw new WrongSettingException(
                    Quoting.quoted(typed) + " is not a table's name. Give hive:DATABASE.TABLE.");
        }
        return Optional.of(new TableName(name.group(1) == null ? "default" : name.group(1), name.group(2)));
    }

    /** A table's name or a path, for a message. */
    public static String display(String typed) {
        return of(typed).map(TableName::toString).orElseGet(() -> Locations.display(Locations.path(typed)));
    }

    @Override
    public String toString() {
        return PREFIX + database + "." + table;
    }
}
