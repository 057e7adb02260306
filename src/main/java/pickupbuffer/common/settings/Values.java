package pickupbuffer.common.settings;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;

/** Parsers for settings. Each refuses a value by saying what it should be. */
public final class Values {

    private static final Pattern DECIMAL = Pattern.compile("\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30}");

    private static final Pattern WHOLE = Pattern.compile("\\d{1,10}|\\d(\\.\\d{1,9})?[Ee]\\+?\\d\\d?");

    private Values() {}

    /** Refuses a wrong value with a message that names where it was given. */
    public static <T> T parse(String where, String text, Function<String, T> parser) {
        try {
            return parser.apply(text.trim());
        } catch (IllegalArgumentException wrong) {
            throw new WrongSettingException(
                    where + " cannot be " + Quoting.quoted(text) + ": " + wrong.getMessage() + ".");
        }
    }

    /** Empty for a value that the parser refuses. */
    public static <T> Optional<T> attempt(String text, Function<String, T> parser) {
        try {
            return Optional.of(parser.apply(text));
        } catch (IllegalArgumentException wrong) {
            return Optional.empty();
        }
    }

    public static String text(String text) {
        require(!text.isEmpty(), "it must not be empty");
        return text;
    }

    static boolean yesOrNo(String text) {
        require(text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"), "give true or false");
        return Boolean.parseBoolean(text);
    }

    public static Function<String, Integer> whole(int min, int max) {
        return text -> {
            String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
            double value = WHOLE.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
            require(value >= min && value <= max && value % 1 == 0, "give a whole number from " + min + " to " + max);
            return (int) value;
        };
    }

    public static Function<String, BigDecimal> decimalUpTo(int max) {
        String advice = "give a number from 0 to " + max + ", with a point for decimals";
        return text -> decimal(text, number -> number.compareTo(BigDecimal.valueOf(max)) <= 0, advice);
    }

    public static BigDecimal positiveDecimal(String text) {
        return decimal(text, number -> number.signum() > 0, "give numbers above 0, with commas between them");
    }

    private static BigDecimal decimal(String text, Predicate<BigDecimal> allowed, String advice) {
        require(DECIMAL.matcher(text).matches() && allowed.test(new BigDecimal(text)), advice);
        return new BigDecimal(text);
    }

    public static LocalDate date(String text) {
        String advice = "give a date as YYYY-MM-DD";
        require(text.matches("\\d{4}-\\d\\d-\\d\\d"), advice);
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException noSuchDay) {
            throw new IllegalArgumentException("there is no such day; " + advice, noSuchDay);
        }
    }

    public static <E extends Enum<E>> Function<String, E> oneOf(Class<E> type) {
        List<String> spellings =
                Stream.of(type.getEnumConstants()).map(Values::spelling).collect(toList());
        return text -> {
            int choice = spellings.indexOf(text.toLowerCase(Locale.ROOT));
            require(choice >= 0, "give one of " + String.join(", ", spellings));
            return type.getEnumConstants()[choice];
        };
    }

    /** How users write a choice: {@code day-first} for {@code DAY_FIRST}. */
    public static String spelling(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <T> Function<String, List<T>> commaSeparated(Function<String, T> item) {
        return text ->
                Arrays.stream(text.split(",", -1)).map(String::trim).map(item).collect(toList());
    }

    public static void require(boolean holds, String advice) {
        if (!holds) {
            throw new IllegalArgumentException(advice);
        }
    }
}
