package pickupbuffer.common.csv;

import java.util.Arrays;
import java.util.List;

/** How a file separates its cells, and whether quotes mean anything in it. */
public final class Dialect {
    public static final Dialect COMMA = new Dialect(',', "comma", true);

    /** Each line is one cell. */
    public static final Dialect LINES = new Dialect('\n', "line", false);

    public final char separator;
    private final String name;
    public final boolean quotes;

    private Dialect(char separator, String name, boolean quotes) {
        this.separator = separator;
        this.name = name;
        this.quotes = quotes;
    }

    static List<Dialect> all(boolean quotes) {
        return Arrays.asList(
                new Dialect(',', "comma", quotes),
                new Dialect(';', "semicolon", quotes),
                new Dialect('\t', "tab", quotes),
                new Dialect('|', "pipe", quotes),
                // Hive's text tables never quote.
                new Dialect('\001', "\\001", false));
    }

    @Override
    public String toString() {
        return name + "-separated text";
    }
}
