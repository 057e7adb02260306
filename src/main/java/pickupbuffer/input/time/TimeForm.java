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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.input.table.Cell;

/** Where the parts of a date and time lie in a text. Texts that differ only in their digits have the same form. */
final class TimeForm {
    static final long NO_FIT = -1;

    private static final String FRACTION = "FRACTION";
    private static final int[] MICROS_OF_DIGIT = {100_000, 10_000, 1000, 100, 10, 1};
    private static final List<String> MONTHS =
            Arrays.asList("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final String AM = "am|a\\.m\\.|上午|午前|오전";
    private static final String PM = "pm|p\\.m\\.|下午|午後|오후";

    /** AM or PM, but not the "Am" that starts America/Chicago. */
    private static final String HALF_DAY = "(?:" + AM + "|" + PM + ")(?![a-z]+/)";

    /** Fails between two digits, so that 2024 is never read as 20 and 24. */
    private static final String NUMBER_ENDS = "(?!(?<=\\d)\\d)";

    /** What is between the parts of a date: "-" in 2024-03-20, ", " in March 20, 2024, or nothing in 20MAR2024. */
    private static final String GAP = NUMBER_ENDS + "[-/.,年月년월]? *+";

    /** "Wed, " or "Wednesday ", which is optional and ignored. */
    private static final String WEEKDAY = "(?:(?:" + names(DayOfWeek.values()) + ")" + GAP + ")?";

    private static final String DAY = "(?<DAY>\\d\\d?)";
    private static final String MONTH = "(?<MONTH>\\d\\d?)";

    /** March, Mar or Sept. */
    private static final String MONTH_NAME = "(?<monthName>sept|" + names(Month.values()) + ")";

    /** A year that ends a date may be short: "/2024" or "/24". */
    private static final String LAST_YEAR = GAP + "(?<YEAR>\\d{4}|\\d\\d)";

    private static final String FIRST_YEAR = "(?<YEAR>\\d{4})";

    /** 13:05, 13:05:00.250, Oracle's 13.05.00, 130500, or the 1 of 1 PM. Five digits in a row are ambiguous. */
    private static final String CLOCK = "(?!\\d{5}(?!\\d))(?<HOUR>\\d\\d?)(?:(?<colon>[:.]?)(?<MINUTE>\\d\\d)"
            + "(?:\\k<colon>(?<SECOND>\\d\\d)(?<FRACTION>[.,]\\d*)?)?)?";

    /**
     * Z, UTC, -07, -07:00 or GMT-0700. A zone's name may follow, and is ignored since the offset fixes the instant:
     * Java's "[America/Denver]", JavaScript's "(Mountain Standard Time)" or Go's "MST".
     */
    private static final String OFFSET = "(?<utc>(?:zulu|z|utc|gmt)(?![a-z])|(?=[+-]))"
            + "(?:(?<sign>[+-])(?<ZONEHOUR>\\d\\d?)(?::?(?<ZONEMINUTE>\\d\\d))?)?"
            + " *+(?:\\[.*|\\(.*\\)|[a-z_]+/.*|(?-i:[A-Z]{3,5}))?";

    /** America/Denver or [America/Denver], with no offset before it. */
    private static final String ZONE_NAME = "(?<zone>[\\[a-z].*/.*)";

    /** What is between a date and its time: "T", " ", ", " or " at ". */
    private static final String BEFORE_TIME = NUMBER_ENDS + "(?:T|,? *+(?:at )?)";

    /** The 下午 of 下午1:05, unless a second such word follows the clock. */
    private static final String HALF_DAY_BEFORE = "(?:(?<before>" + HALF_DAY + ") *+(?![\\d:. ]*" + HALF_DAY + "))?";

    /** The PM of 1:05 PM. */
    private static final String HALF_DAY_AFTER = " *+(?<after>" + HALF_DAY + ")?";

    /** All that may follow a date: nothing, "T13:05:00Z", " at 1:05 PM" or " 13:05 America/Denver". */
    private static final String TIME = "(?:" + BEFORE_TIME + HALF_DAY_BEFORE + CLOCK + HALF_DAY_AFTER + " *+(?:"
            + OFFSET + "|" + ZONE_NAME + ")?)?";

    /** The first that matches is taken. They see only a text's shape, so they cannot test a digit's value. */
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

    /** A text's shape has a 0 for every digit. */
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

    final boolean isEpoch;
    final boolean hasShortYear;
    final boolean hasHour;
    final boolean hasMinute;

    private final char[] shape;
    /** For each position, how far its character may be from the shape's: 9 for a digit, and otherwise 0. */
    private final byte[] leeway;
    /** For each position, what a 1 there adds to the {@link TimeParts}. */
    private final long[] weights;
    /** Of the digits that give the microseconds. In 1710939900250.5, a point lies among them. */
    private final int[] fractionPositions;

    private TimeForm(String shapeOfText, Matcher match) {
        shape = shapeOfText.toCharArray();
        leeway = new byte[shape.length];
        for (int at = 0; at < shape.length; at++) {
            leeway[at] = (byte) (shape[at] == '0' ? 9 : 0);
        }
        weights = weights(match, shape.length);
        fractionPositions = fractionPositions(match);
        slashed = matched(match, "slashed");
        namedMonth = namedMonth(match);
        halfDay = halfDay(match);
        offsetSign = offsetSign(match);
        zoneStart = matched(match, "zone") ? match.start("zone") : -1;
        isEpoch = matched(match, "EPOCH");
        hasShortYear = matched(match, "YEAR") && match.group("YEAR").length() == 2;
        hasHour = matched(match, "HOUR");
        hasMinute = matched(match, "MINUTE");
    }

    static Optional<TimeForm> of(Cell text) {
        char[] shape = new char[text.length()];
        for (int i = 0; i < shape.length; i++) {
            shape[i] = shapeOf(text.charAt(i));
        }
        return BY_SHAPE.get(new String(shape));
    }

    static char shapeOf(char c) {
        return c >= '0' && c <= '9' ? '0' : c;
    }

    /**
     * The {@link TimeParts} of a text of the form's length, or {@link #NO_FIT} if it has another form. Every time of
     * every row comes through this loop, so it has no branch.
     */
    long partsOf(Cell text) {
        long parts = 0;
        int misfits = 0;
        for (int at = 0; at < shape.length; at++) {
            // This is a digit's value, and 0 for any other character that is the shape's.
            int digit = text.charAt(at) ^ shape[at];
            misfits |= leeway[at] - digit;
            parts += digit * weights[at];
        }
        return misfits < 0 ? NO_FIT : parts;
    }

    /** For a text of the form's length that does not fit it. */
    int firstMisfit(Cell text) {
        int at = 0;
        while (shapeOf(text.charAt(at)) == shape[at]) {
            at++;
        }
        return at;
    }

    /** The fraction of the second in a text of this form, in microseconds. */
    int micros(Cell text) {
        int micros = 0;
        for (int digit = 0; digit < fractionPositions.length; digit++) {
            micros += (text.charAt(fractionPositions[digit]) - '0') * MICROS_OF_DIGIT[digit];
        }
        return micros;
    }

    private static Optional<TimeForm> match(String shape) {
        StringBuilder plainSpaces = new StringBuilder();
        shape.chars().forEach(c -> plainSpaces.append(CsvRecords.isSpace((char) c) ? ' ' : (char) c));
        return FORMS.stream()
                .map(form -> form.matcher(plainSpaces))
                .filter(Matcher::matches)
                .findFirst()
                .map(match -> new TimeForm(shape, match));
    }

    private static long[] weights(Matcher match, int length) {
        long[] weights = new long[length];
        for (TimeParts.Group group : TimeParts.Group.values()) {
            if (matched(match, group.name())) {
                long weight = group.unit;
                for (int at = match.end(group.name()) - 1; at >= match.start(group.name()); at--) {
                    weights[at] = weight;
                    weight *= 10;
                }
            }
        }
        return weights;
    }

    private static int[] fractionPositions(Matcher match) {
        if (!matched(match, FRACTION)) {
            return new int[0];
        }
        String shape = match.group();
        return IntStream.range(match.start(FRACTION), match.end(FRACTION))
                .filter(at -> shape.charAt(at) == '0')
                .limit(MICROS_OF_DIGIT.length)
                .toArray();
    }

    /** A matcher throws if it is asked for a group that its pattern lacks. */
    private static boolean matched(Matcher match, String group) {
        return match.pattern().pattern().contains("<" + group + ">") && match.start(group) >= 0;
    }

    private static int namedMonth(Matcher match) {
        if (!matched(match, "monthName")) {
            return 0;
        }
        return MONTHS.indexOf(match.group("monthName").substring(0, 3).toLowerCase(Locale.ROOT)) + 1;
    }

    private static OptionalInt halfDay(Matcher match) {
        String group = matched(match, "before") ? "before" : "after";
        if (!matched(match, group)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(match.group(group).matches("(?i)" + AM) ? 0 : 12);
    }

    private static int offsetSign(Matcher match) {
        if (!matched(match, "utc")) {
            return 0;
        }
        return "-".equals(match.group("sign")) ? -1 : 1;
    }

    /** Each name whole, or as its first three letters. */
    private static String names(Enum<?>[] all) {
        return Stream.of(all)
                .map(Enum::name)
                .map(name -> name + "|" + name.substring(0, 3))
                .collect(joining("|"));
    }
}
