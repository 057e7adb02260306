package pickupbuffer.input.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Pattern;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.errors.PastLimitException;

/** One value of the current row: trimmed text, or a time that its file format has typed. It is reused for each row. */
public final class Cell implements CharSequence {
    /** What the cell holds. */
    public enum Kind {
        EMPTY,
        TEXT,
        INSTANT,
        /** A time with a named zone, in the hour that a clock change repeats or skips. The earlier meaning is kept. */
        UNSURE_INSTANT,
        /** A date and time of day, in no particular zone. */
        CLOCK_READING,
        /** A day with no time, as the clock reading of its midnight. */
        DATE
    }

    static final long NO_WORD = 0;

    private static final int LONGEST_WORD = 9;
    private static final long YEAR_1 = -62_135_596_800L;
    private static final long YEAR_10000 = 253_402_300_800L;

    private static final Pattern WHOLE_NUMBER_AS_FLOAT = Pattern.compile("\\d{1,20}\\.0+|\\d\\.\\d{1,20}E\\d\\d?");
    private static final Pattern ROUNDED_NUMBER = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");
    private static final BigDecimal LARGEST_EXACT_FLOAT = BigDecimal.valueOf((1L << 53) - 1);

    private char[] own = new char[32];
    private char[] chars = own;
    private int start;
    private int length;
    private Kind kind = Kind.EMPTY;
    private long seconds;
    private int micros;

    public static Cell of(String text) {
        Cell cell = new Cell();
        cell.setText(text == null ? "" : text);
        return cell;
    }

    public Kind kind() {
        return kind;
    }

    public boolean isEmpty() {
        return kind == Kind.EMPTY;
    }

    public long seconds() {
        return seconds;
    }

    /** The part of the time below a second. */
    public int micros() {
        return micros;
    }

    public void clear() {
        kind = Kind.EMPTY;
        length = 0;
    }

    /** Takes the other cell's value. It shares the characters, which no reading of a cell changes. */
    public void copy(Cell other) {
        chars = other.chars;
        start = other.start;
        length = other.length;
        kind = other.kind;
        seconds = other.seconds;
        micros = other.micros;
    }

    /** Points at the caller's characters, which must stay as they are until the next row. */
    public void setText(char[] source, int from, int count) {
        chars = source;
        start = from;
        length = count;
        kind = Kind.TEXT;
        if (count == 0 || !Spellings.isPlainStart(source[from]) || CsvRecords.isSpace(source[from + count - 1])) {
            tidy();
        }
    }

    private void tidy() {
        if (length == 1 && chars[start] == 1) {
            // MySQL writes a bit that is set as this byte, which would otherwise count as white space.
            return;
        }
        char[] source = chars;
        int first = start;
        int end = start + length;
        while (first < end && CsvRecords.isSpace(source[first])) {
            first++;
        }
        while (first < end && CsvRecords.isSpace(source[end - 1])) {
            end--;
        }
        if (end - first > 2 && source[first] == '=' && source[first + 1] == '"' && source[end - 1] == '"') {
            // Exports write ="0012" so that a spreadsheet leaves the text alone.
            first += 2;
            end--;
        }
        start = first;
        length = end - first;
        // A spelling of empty keeps its text, because --where may name it.
        boolean empty = length == 0 || (length <= Spellings.LONGEST_EMPTY && Spellings.meansEmpty(this));
        kind = empty ? Kind.EMPTY : Kind.TEXT;
    }

    /** A column of whole numbers that has a gap turns into floats in pandas, and 5001 into 5001.0. */
    public void undoFloat() {
        boolean possible = length > 2 && (charAt(length - 1) == '0' || charAt(1) == '.') && charAt(0) <= '9';
        if (possible && has('.') && WHOLE_NUMBER_AS_FLOAT.matcher(this).matches()) {
            BigDecimal number = new BigDecimal(toString()).stripTrailingZeros();
            if (number.compareTo(LARGEST_EXACT_FLOAT) > 0) {
                setText(String.format(Locale.ROOT, "%E", number));
            } else if (number.scale() <= 0) {
                setText(number.toPlainString());
            }
        }
    }

    /** A spreadsheet takes a long id, or a flight such as 6E204, for a number, and rounds it. */
    public boolean isRoundedNumber() {
        return has('+') && ROUNDED_NUMBER.matcher(this).matches();
    }

    public void setText(String text) {
        setText(text.toCharArray(), 0, text.length());
    }

    public void setUtf8(byte[] bytes, int from, int count) {
        if (own.length < count) {
            PastLimitException.requireCell(count);
            own = new char[count];
        }
        int highBits = 0;
        for (int i = 0; i < count; i++) {
            highBits |= bytes[from + i];
            own[i] = (char) bytes[from + i];
        }
        if (highBits < 0) {
            setText(new String(bytes, from, count, UTF_8));
        } else {
            setText(own, 0, count);
        }
    }

    /** A time from a typed column. One outside the years 1 to 9999 stays a bare number, which no form matches. */
    public void setTime(Kind timeKind, long time, int fraction) {
        if ((time < YEAR_1 || time >= YEAR_10000) && !Spellings.meansNoTime(time)) {
            setText(time + " s");
        } else {
            length = 0;
            readAs(timeKind, time, fraction);
        }
    }

    /** Records what the text means, and keeps the text for messages. */
    public void readAs(Kind timeKind, long time, int fraction) {
        kind = Spellings.meansNoTime(time) ? Kind.EMPTY : timeKind;
        micros = fraction;
        seconds = time;
    }

    public boolean has(char wanted) {
        for (int at = start; at < start + length; at++) {
            if (chars[at] == wanted) {
                return true;
            }
        }
        return false;
    }

    /** A number that only this text has, or {@link #NO_WORD} if it is not up to nine ASCII characters. */
    long asWord() {
        if (length > LONGEST_WORD || kind.compareTo(Kind.TEXT) > 0) {
            return NO_WORD;
        }
        // The first bit marks where the text begins.
        long word = 1;
        int allBits = 0;
        for (int at = start; at < start + length; at++) {
            allBits |= chars[at];
            word = word << 7 | chars[at];
        }
        return allBits > Byte.MAX_VALUE ? NO_WORD : word;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return chars[start + index];
    }

    @Override
    public CharSequence subSequence(int from, int to) {
        return new String(chars, start + from, to - from);
    }

    @Override
    public String toString() {
        if (length > 0 || kind == Kind.EMPTY) {
            return new String(chars, start, length);
        }
        LocalDateTime time = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
        return kind == Kind.DATE ? time.toLocalDate().toString() : time + (kind == Kind.INSTANT ? "Z" : "");
    }
}
