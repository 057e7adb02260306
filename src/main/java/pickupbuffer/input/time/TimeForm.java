package pickupbuffer.input.time;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.input.table.Cell;
import pickupbuffer.rules.Times;

/** Where the parts of a date and time lie in a text. Texts that differ only in their digits have the same form. */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is the quickest map, and this is on the path of every row.
final class TimeForm {
    /** The parts that are digits. Each is a named group of the patterns. */
    enum Part {
        YEAR,
        MONTH,
        DAY,
        HOUR,
        MINUTE,
        SECOND,
        FRACTION,
        ZONEHOUR,
        ZONEMINUTE,
        EPOCH
    }

    private static final List<String> MONTHS =
            Arrays.asList("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final String AM = "am|a\\.m\\.|上午|午前|오전";
    private static final String PM = "pm|p\\.m\\.|下午|午後|오후";

    private static final String HALF_DAY = "(?:" + AM + "|" + PM + ")(?![a-z]+/)";
    private static final String NUMBER_ENDS = "(?!(?<=\\d)\\d)";
    private static final String GAP = NUMBER_ENDS + "[-/.,年月년월]? *+";
    private static final String WEEKDAY = "(?:(?:" + names(DayOfWeek.values()) + ")" + GAP + ")?";
    private static final String DAY = "(?<DAY>\\d\\d?)";
    private static final String MONTH = "(?<MONTH>\\d\\d?)";
    private static final String MONTH_NAME = "(?<monthName>sept|" + names(Month.values()) + ")";
    private static final String LAST_YEAR = GAP + "(?<YEAR>\\d{4}|\\d\\d)";
    private static final String FIRST_YEAR = "(?<YEAR>\\d{4})";

    /** Oracle puts points where others put colons, and some put nothing. */
    private static final String CLOCK = "(?!\\d{5}(?!\\d))(?<HOUR>\\d\\d?)(?:(?<colon>[:.]?)(?<MINUTE>\\d\\d)"
            + "(?:\\k<colon>(?<SECOND>\\d\\d)(?<FRACTION>[.,]\\d*)?)?)?";

    /** Go, JavaScript and Java add a zone's name after an offset, which already fixes the instant. */
    private static final String OFFSET = "(?<utc>(?:zulu|z|utc|gmt)(?![a-z])|(?=[+-]))"
            + "(?:(?<sign>[+-])(?<ZONEHOUR>\\d\\d?)(?::?(?<ZONEMINUTE>\\d\\d))?)?"
            + " *+(?:\\[.*|\\(.*\\)|[a-z_]+/.*|(?-i:[A-Z]{3,5}))?";

    private static final String TIME = "(?:" + NUMBER_ENDS + "(?:T|,? *+(?:at )?)"
            + "(?:(?<before>" + HALF_DAY + ") *+(?![\\d:. ]*" + HALF_DAY + "))?" + CLOCK + " *+(?<after>" + HALF_DAY
            + ")?"
            + " *+(?:" + OFFSET + "|(?<zone>[\\[a-z].*/.*))?)?";

    private static final List<Pattern> FORMS = Stream.of(
                    // 2024-03-20, 2024-Mar-20 and 2024年3月20日
                    WEEKDAY + FIRST_YEAR + GAP + "(?:" + MONTH + "|" + MONTH_NAME + ")" + GAP + DAY + "[日일.]?" + TIME,
                    // 20.03.2024 and 20 Mar 2024
                    WEEKDAY + DAY + "(?:\\. *+" + MONTH + "|" + GAP + MONTH_NAME + ")" + LAST_YEAR + TIME,
                    // March 20, 2024
                    WEEKDAY + MONTH_NAME + GAP + DAY + LAST_YEAR + TIME,
                    // 20/3/2024, or 3/20/2024 with its day and month swapped
                    WEEKDAY + "(?<slashed>)" + DAY + GAP + MONTH + LAST_YEAR + TIME,
                    // 20240320 1305, or 20240320.0 from a column of floats
                    FIRST_YEAR + "(?<MONTH>\\d\\d)(?<DAY>\\d\\d)(?:\\.\\d*|(?=[T ]|$)" + TIME + ")",
                    // 202403201305 and 20240320130500
                    "(?=\\d{12})" + FIRST_YEAR + "(?<MONTH>\\d\\d)(?<DAY>\\d\\d)(?=(?:\\d\\d){2,3}(?!\\d))" + CLOCK
                            + "(?:\\.\\d*)?",
                    // Seconds since 1970, alone or with their milliseconds, microseconds or nanoseconds
                    "(?<EPOCH>\\d{10})(?<FRACTION>(?:\\d{3}){0,3}(?:\\.\\d*)?)")
            .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE))
            .collect(toList());

    /** A text's shape has a 9 for every digit, and a plain space for every kind of space. */
    private static final LoadingCache<String, Optional<TimeForm>> BY_SHAPE =
            Caffeine.newBuilder().maximumSize(1000).build(TimeForm::match);

    /** Whether the day and the month could be the other way round. */
    final boolean slashed;

    /** From 1, or 0 if the month is not given by name. */
    final int namedMonth;

    /** The hour at which the half of the day starts, if the text has a word for AM or PM. */
    final OptionalInt halfDay;

    /** 1 or -1 if the text has an offset or says UTC, and otherwise 0. */
    final int offsetSign;

    /** Where a zone's name starts, or -1. */
    final int zoneStart;

    private final char[] shape;
    private final int[] starts = new int[Part.values().length];
    private final int[] ends = new int[Part.values().length];

    private TimeForm(Matcher match) {
        shape = match.group().toCharArray();
        Predicate<String> has =
                group -> match.pattern().pattern().contains("<" + group + ">") && match.start(group) >= 0;
        for (Part part : Part.values()) {
            if (has.test(part.name())) {
                starts[part.ordinal()] = match.start(part.name());
                ends[part.ordinal()] = match.end(part.name());
            }
        }
        slashed = has.test("slashed");
        String month = has.test("monthName") ? match.group("monthName").substring(0, 3) : "";
        namedMonth = MONTHS.indexOf(month.toLowerCase(Locale.ROOT)) + 1;
        String half = has.test("before") ? match.group("before") : has.test("after") ? match.group("after") : null;
        halfDay = half == null ? OptionalInt.empty() : OptionalInt.of(half.matches("(?i)" + AM) ? 0 : 12);
        offsetSign = has.test("sign") && match.group("sign").equals("-") ? -1 : has.test("utc") ? 1 : 0;
        zoneStart = has.test("zone") ? match.start("zone") : -1;
    }

    static Optional<TimeForm> of(Cell text) {
        char[] shape = new char[text.length()];
        for (int i = 0; i < shape.length; i++) {
            char c = text.charAt(i);
            shape[i] = c >= '0' && c <= '9' ? '9' : CsvRecords.isSpace(c) ? ' ' : c;
        }
        return BY_SHAPE.get(new String(shape));
    }

    private static Optional<TimeForm> match(String shape) {
        Stream<Matcher> attempts = FORMS.stream().map(form -> form.matcher(shape));
        return attempts.filter(Matcher::matches).findFirst().map(TimeForm::new);
    }

    /** Whether a text of the same length has this form. */
    boolean fits(Cell text) {
        int at = 0;
        while (at < shape.length
                && (shape[at] == '9' ? (char) (text.charAt(at) - '0') <= 9 : text.charAt(at) == shape[at])) {
            at++;
        }
        return at == shape.length;
    }

    boolean has(Part part) {
        return length(part) > 0;
    }

    /** Zero for a part that the form lacks. */
    int length(Part part) {
        return ends[part.ordinal()] - starts[part.ordinal()];
    }

    /** The part's digits in a text of this form, or 0 if it has none. */
    long number(Part part, Cell text) {
        long number = 0;
        for (int at = starts[part.ordinal()]; at < ends[part.ordinal()]; at++) {
            number = number * 10 + text.charAt(at) - '0';
        }
        return number;
    }

    /** The fraction of the second, in millionths. An epoch's may have a point inside it. */
    int micros(Cell text) {
        int micros = 0;
        int unit = Times.MICROS_PER_SECOND;
        for (int at = starts[Part.FRACTION.ordinal()]; at < ends[Part.FRACTION.ordinal()]; at++) {
            if (shape[at] == '9') {
                unit /= 10;
                micros += unit * (text.charAt(at) - '0');
            }
        }
        return micros;
    }

    /** Each name whole, or as its first three letters. */
    private static String names(Enum<?>[] all) {
        Stream<String> names = Stream.of(all).map(Enum::name);
        return names.map(name -> name + "|" + name.substring(0, 3)).collect(joining("|"));
    }
}
