package pickupbuffer.input.table;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import pickupbuffer.common.csv.CsvRecords;

/**
 * A read-only view of one cell's text, trimmed. Whoever goes through a column points a view of its own at one cell
 * after another, so that a row makes no strings.
 */
public final class Cell implements CharSequence {
    public static final long NO_WORD = 0;

    private static final int LONGEST_WORD = 9;
    private static final char[] NO_CHARS = {};
    private static final Pattern WHOLE_NUMBER_AS_FLOAT = Pattern.compile("\\d{1,20}\\.0+|\\d\\.\\d{1,20}E\\d\\d?");
    private static final Pattern ROUNDED_NUMBER = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");
    private static final BigDecimal LARGEST_EXACT_FLOAT = BigDecimal.valueOf((1L << 53) - 1);

    private char[] chars = NO_CHARS;
    private int start;
    private int length;
    private boolean empty = true;

    public static Cell of(String text) {
        Cell cell = new Cell();
        cell.pointAt(text);
        return cell;
    }

    public void pointAt(String text) {
        pointAt(text.toCharArray(), 0, text.length());
    }

    public void pointAt(char[] source, int from, int count) {
        chars = source;
        start = from;
        length = count;
        empty = count == 0;
        if (!empty && (!Spellings.isPlainStart(source[from]) || CsvRecords.isSpace(source[from + count - 1]))) {
            trim();
        }
    }

    /** True for a spelling of empty too, such as NULL. That keeps its text, because {@code --where} may name it. */
    public boolean isEmpty() {
        return empty;
    }

    /** A column of whole numbers that has a gap turns into floats in pandas, and 5001 into 5001.0. This undoes that. */
    public Cell withoutFloat() {
        boolean possible = length > 2 && (charAt(length - 1) == '0' || charAt(1) == '.') && charAt(0) <= '9';
        if (!possible || !has('.') || !WHOLE_NUMBER_AS_FLOAT.matcher(this).matches()) {
            return this;
        }
        BigDecimal number = new BigDecimal(toString()).stripTrailingZeros();
        if (number.compareTo(LARGEST_EXACT_FLOAT) > 0) {
            return of(String.format(Locale.ROOT, "%E", number));
        }
        return number.scale() <= 0 ? of(number.toPlainString()) : this;
    }

    /** A spreadsheet takes a long id, or a flight such as 6E204, for a number, and rounds it. */
    public boolean isRoundedNumber() {
        boolean possible = length > 3 && charAt(0) <= '9' && (charAt(1) < '0' || charAt(2) == '+');
        return possible && has('+') && ROUNDED_NUMBER.matcher(this).matches();
    }

    /** Whether some bytes did not fit the file's encoding. Different values would then look the same. */
    public boolean isMisdecoded() {
        return has('\uFFFD');
    }

    /** A number that only this text has, or {@link #NO_WORD} if it is not up to nine ASCII characters. */
    public long asWord() {
        if (length > LONGEST_WORD) {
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
        return new String(chars, start, length);
    }

    private boolean has(char wanted) {
        for (int at = start; at < start + length; at++) {
            if (chars[at] == wanted) {
                return true;
            }
        }
        return false;
    }

    private void trim() {
        if (length == 1 && chars[start] == 1) {
            // MySQL writes a bit that is set as this byte, which would otherwise count as white space.
            return;
        }
        int end = start + length;
        while (start < end && CsvRecords.isSpace(chars[start])) {
            start++;
        }
        while (start < end && CsvRecords.isSpace(chars[end - 1])) {
            end--;
        }
        if (end - start > 2 && chars[start] == '=' && chars[start + 1] == '"' && chars[end - 1] == '"') {
            // Exports write ="0012" so that a spreadsheet leaves the text alone.
            start += 2;
            end--;
        }
        length = end - start;
        empty = length == 0 || (length <= Spellings.LONGEST_EMPTY && Spellings.meansEmpty(this));
    }
}
