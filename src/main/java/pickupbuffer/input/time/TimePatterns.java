package pickupbuffer.input.time;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pickupbuffer.common.csv.CsvRecords;

/** Every way of writing a time that can be read. A named group says what each part of it is. */
final class TimePatterns {
    static final String AM = "am|a\\.m\\.|上午|午前|오전";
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

    /**
     * The first that matches is taken. A match stands for all texts of one shape, so they must not test a digit's
     * value.
     */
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

    private TimePatterns() {}

    /** The text is trimmed. */
    static Optional<Matcher> match(String text) {
        StringBuilder plainSpaces = new StringBuilder();
        text.chars().forEach(c -> plainSpaces.append(CsvRecords.isSpace((char) c) ? ' ' : (char) c));
        return FORMS.stream()
                .map(form -> form.matcher(plainSpaces))
                .filter(Matcher::matches)
                .findFirst();
    }

    /** Each name whole, or as its first three letters. */
    private static String names(Enum<?>[] all) {
        return Stream.of(all)
                .map(Enum::name)
                .map(name -> name + "|" + name.substring(0, 3))
                .collect(joining("|"));
    }
}
